#include "server/store/restore.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <fstream>
#include <vector>

#include "server/store/contents.hpp"
#include "server/store/files/database_file.hpp"
#include "server/store/files/files.hpp"
#include "server/store/files/stamps.hpp"
#include "server/store/opening.hpp"
#include "server/store/tables/identity.hpp"
#include "server/store/tables/schema.hpp"

namespace connectn::server {
namespace {

namespace fs = std::filesystem;

/// Streams are used so that the source may be a pipe, and the copy keeps its own permissions.
void copy_bytes(const fs::path& source, const std::string& copy) {
  std::ifstream in(source, std::ios::binary);
  if (in.peek() == EOF)
    throw StoreError(fmt::format("{} is empty, or is no file", source.native()));
  std::ofstream out(copy, std::ios::binary);
  std::vector<char> buffer(std::size_t{1} << 16);
  while (in && out) {
    in.read(buffer.data(), std::ssize(buffer));
    out.write(buffer.data(), in.gcount());
  }
  if (in.bad() || !out.flush()) throw_errno("cannot copy " + source.native());
}

/// The backup itself is only read as bytes, so it may lie on a medium that is read-only.
void copy_and_check(const fs::path& backup, const PartialFile& incoming) {
  copy_bytes(backup, incoming.path());
  const fs::path log = companion_of(backup, "-wal");
  if (has_content(log) && log_continues(backup)) copy_bytes(log, incoming.path() + "-wal");
  try {
    const DatabaseFile file(incoming.path());
    file.check_header();
    sqlite::Database copy(incoming.path());
    copy.execute("PRAGMA journal_mode = DELETE");
    check_every_page(copy);
  } catch (const StoreError& error) {
    throw StoreError(fmt::format("cannot use {}: {}", backup.native(), error.what()));
  }
}

/// The key that a migration left in its copy, for when the database itself cannot be read.
std::optional<ServerKey> key_of_kept_copy(const fs::path& database) {
  for (std::int64_t format = std::ssize(migrations()) - 1; format > 0; --format) {
    try {
      sqlite::Database copy(copy_in_format(database, format).native());
      return read_server_key(copy);
    } catch (const StoreError&) {
      continue;
    }
  }
  return std::nullopt;
}

/// Attaches the present database to the backup, if it can be read, and says what restoring will do.
std::string compare(sqlite::Database& backup, const DatabaseFile& present,
                    std::optional<ServerKey>& present_key) {
  if (present.size() == 0) return "There is no database to replace.\n";
  try {
    present.check_header();
    present.set_stray_log_aside();
    sqlite::Statement(backup, "ATTACH ? AS present").run(present.path().native());
    present_key = read_server_key(backup, "present");
    std::string consequences = describe_restoring(backup);
    // The database that is kept should be whole in one file.
    backup.execute_if_possible("PRAGMA present.wal_checkpoint(TRUNCATE)");
    return consequences;
  } catch (const StoreError& error) {
    return fmt::format(
        "What will be lost is not known, as the present database cannot be read: {}.\n",
        error.what());
  }
}

/// Returns the consequences. A backup from before servers had keys gets this server's, as players
/// have filed their own keys and seats under it.
std::string prepare(const PartialFile& incoming, const DatabaseFile& present) {
  sqlite::Database backup(incoming.path());
  std::optional<ServerKey> key;
  std::string text = fmt::format("The backup holds {}.\n", describe_contents(backup));
  text += compare(backup, present, key);
  if (read_server_key(backup)) return text;
  if (!key) key = key_of_kept_copy(present.path());
  if (key) {
    write_server_key(backup, *key);
    return text;
  }
  return text +
         "The backup is from before 2.0.0, and becomes a new server. Clients that have played\n"
         "here with 2.0.0 will not show it their keys, seats or tournament tokens. To avoid that,\n"
         "first put the database or its .format-2 copy back in its folder.\n";
}

/// Root restores on behalf of the service's user, who has to be able to open the result.
void give_to_owner_of(const fs::path& model, const std::string& file) {
  struct stat status{};
  if (geteuid() != 0 || stat(model.c_str(), &status) != 0) return;
  if (chown(file.c_str(), status.st_uid, status.st_gid) != 0) throw_errno("cannot set its owner");
}

/// Renames the database and its log, and gives the database's new name unless it is empty.
std::optional<fs::path> move_aside(const fs::path& database) {
  const fs::path log = companion_of(database, "-wal");
  std::optional<fs::path> kept;
  if (has_content(database)) {
    kept = unused_name(companion_of(database, ".replaced"));
    fs::rename(database, *kept);
  }
  if (has_content(log)) {
    fs::rename(log, kept ? companion_of(*kept, "-wal") : name_for_stray_log(database));
  }
  fs::remove(log);
  fs::remove(companion_of(database, "-shm"));
  return kept;
}

}  // namespace

std::optional<fs::path> restore(const fs::path& database, const fs::path& backup,
                                const std::function<void(const std::string&)>& confirm) {
  if (access(backup.c_str(), R_OK) != 0) throw_errno("cannot read " + backup.native());
  if (is_in_use(database)) throw StoreError("a server is using it; stop the server first");
  if (is_in_use(backup)) {
    throw StoreError(
        fmt::format("a server is using {}; copy it with `admin backup` first", backup.native()));
  }
  // A symbolic link stays as it is, and the file behind it is replaced.
  const DatabaseFile present(companion_of(database, ""));
  const bool is_new = present.size() == 0;
  try {
    if (fs::equivalent(present.path(), backup))
      throw StoreError("the backup and the database are the same file");
    if (is_new) give_to_owner_of(present.path().parent_path(), present.path());
    PartialFile incoming = present.partial_file(present.path());
    copy_and_check(backup, incoming);
    confirm(prepare(incoming, present));
    give_to_owner_of(present.path(), incoming.path());
    auto kept = move_aside(present.path());
    incoming.complete();
    return kept;
  } catch (...) {
    // Claiming the database made this empty file.
    if (is_new) unlink(present.path().c_str());
    throw;
  }
}

}  // namespace connectn::server
