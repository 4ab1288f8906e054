#include "server/store/copies.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include "server/store/archive.hpp"
#include "server/store/descriptor.hpp"
#include "server/store/schema.hpp"

namespace connectn::server {
namespace {

sqlite::Database open_to_read(const std::filesystem::path& path) {
  sqlite::Database database(std::filesystem::absolute(path).native());
  database.execute("PRAGMA busy_timeout = 5000");
  if (database.number("PRAGMA application_id") != application_id) {
    throw StoreError("it is not a database of connectn-server");
  }
  refuse_if_newer(database.number("PRAGMA user_version"));
  return database;
}

}  // namespace

void back_up(const std::filesystem::path& database, const std::filesystem::path& copy) {
  if (std::filesystem::exists(copy)) {
    throw StoreError(fmt::format("{} already exists; choose a new name", copy.native()));
  }
  sqlite::Database source = open_to_read(database);
  std::string partial = std::filesystem::absolute(copy).native() + ".XXXXXX";
  Descriptor file;
  file.number = mkostemp(partial.data(), O_CLOEXEC);
  try {
    if (file.number >= 0) sqlite::Statement(source, "VACUUM INTO ?").run(partial);
    if (file.number < 0 || fsync(file.number) != 0 || rename(partial.c_str(), copy.c_str()) != 0) {
      throw StoreError(fmt::format("cannot write {}: {}", copy.native(),
                                   std::generic_category().message(errno)));
    }
  } catch (const StoreError&) {
    unlink(partial.c_str());
    throw;
  }
}

void for_each_archived_game(const std::filesystem::path& database,
                            const std::function<void(StoredGame)>& visit) {
  sqlite::Database source = open_to_read(database);
  if (source.number("PRAGMA user_version") < std::ssize(migrations())) {
    throw StoreError("it is in an older format; start this server on it once");
  }
  Archive::for_each(source, visit);
}

}  // namespace connectn::server
