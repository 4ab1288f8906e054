#include "server/store/files/database_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <string_view>
#include <system_error>

#include "server/store/files/files.hpp"
#include "server/store/files/stamps.hpp"
#include "server/store/tables/schema.hpp"

namespace connectn::server {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view partial_suffix = ".partial-";

void make_private_folders(const fs::path& folder) {
  std::error_code ignored;
  if (folder == folder.parent_path() || fs::exists(folder, ignored)) return;
  make_private_folders(folder.parent_path());
  if (mkdir(folder.c_str(), 0700) != 0 && errno != EEXIST) throw_errno("cannot make its folder");
}

}  // namespace

bool is_in_use(const fs::path& database) {
  const Descriptor file(open(database.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  return file.number >= 0 && flock(file.number, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

fs::path name_for_stray_log(const fs::path& database) {
  return unused_name(companion_of(database, ".stray-log"));
}

void refuse_orphaned_log(const fs::path& database) {
  const std::string log = companion_of(database, "-wal");
  if (has_content(database) || !has_content(log)) return;
  throw StoreError(
      "it is empty or missing, but its write-ahead log exists; put the database back, use `admin "
      "restore`, or delete " +
      log + " to start afresh");
}

// The path is made absolute so that SQLite never reads it as a URI.
DatabaseFile::DatabaseFile(const fs::path& path) : path_(fs::absolute(path)) {
  make_private_folders(path_.parent_path());
  descriptor_.number = open(path_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (descriptor_.number < 0) throw_errno("cannot open it");
  if (!fs::is_regular_file(path_)) throw StoreError("it is not a regular file");
  if (flock(descriptor_.number, LOCK_EX | LOCK_NB) != 0) {
    if (errno == EWOULDBLOCK)
      throw StoreError(
          "another connectn-server is using it; stop that one, or choose another with --db");
    throw_errno("cannot lock it");
  }
  refuse_emulated_lock();
  remove_partial_files();
}

PartialFile DatabaseFile::partial_file(const fs::path& destination) const {
  return {destination, companion_of(path_, partial_suffix).native() + "XXXXXX"};
}

void DatabaseFile::remove_partial_files() const {
  const fs::path prefix = companion_of(path_, partial_suffix);
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(prefix.parent_path(), ignored)) {
    if (entry.path().native().starts_with(prefix.native())) fs::remove(entry.path(), ignored);
  }
}

bool DatabaseFile::is_deleted() const {
  struct stat status{};
  return fstat(descriptor_.number, &status) == 0 && status.st_nlink == 0;
}

/// NFS and SMB turn `flock` into a lock on every byte, which shuts SQLite out. SQLite itself never
/// locks the first one.
void DatabaseFile::refuse_emulated_lock() const {
  struct flock first_byte{.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = 0, .l_len = 1};
  if (fcntl(descriptor_.number, F_GETLK, &first_byte) != 0 || first_byte.l_type == F_UNLCK) return;
  throw StoreError(
      "it seems to be on a network file system such as NFS, where SQLite's locks and write-ahead "
      "log do not work; choose a file on a local disk with --db");
}

std::uintmax_t DatabaseFile::size() const { return fs::file_size(path_); }

std::optional<fs::path> DatabaseFile::set_stray_log_aside() const {
  if (log_continues(path_)) return std::nullopt;
  const fs::path log = companion_of(path_, "-wal");
  fs::path aside = name_for_stray_log(path_);
  if (rename(log.c_str(), aside.c_str()) != 0) throw_errno("cannot rename " + log.native());
  unlink(companion_of(path_, "-shm").c_str());
  return aside;
}

void DatabaseFile::make_private() const {
  for (const char* suffix : {"", "-wal", "-shm"}) {
    std::error_code absent;
    fs::permissions(companion_of(path_, suffix), fs::perms::group_all | fs::perms::others_all,
                    fs::perm_options::remove, absent);
  }
}

/// The layout is that of "Database File Format", section 1.3, in SQLite's documentation.
void DatabaseFile::check_header() const {
  constexpr std::size_t user_version_at = 60;
  constexpr std::size_t application_id_at = 68;
  std::array<char, 100> bytes{};
  const auto got = pread(descriptor_.number, bytes.data(), bytes.size(), 0);
  if (got < 0) throw_errno("cannot read it");
  if (got == 0) return;
  const std::string_view header(bytes.data(), bytes.size());
  if (!header.starts_with("SQLite format 3")) {
    throw StoreError("it is not an SQLite database, or its beginning is damaged");
  }
  if (got < std::ssize(bytes)) throw Corruption("it is cut short");
  if (big_endian_at(header, application_id_at) != application_id) {
    throw StoreError("it belongs to another program");
  }
  refuse_if_newer(big_endian_at(header, user_version_at));
}

}  // namespace connectn::server
