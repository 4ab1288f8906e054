#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "server/store/files/files.hpp"

namespace connectn::server {

/// This process's exclusive claim on a database file, which is created if need be. Readers such as
/// a backup are not locked out.
///
/// The claim must outlive the SQLite connection, because closing any descriptor of a file drops
/// every POSIX lock that the process holds on that file.
class DatabaseFile {
 public:
  explicit DatabaseFile(const std::filesystem::path& path);

  const std::filesystem::path& path() const { return path_; }
  int descriptor() const { return descriptor_.number; }
  std::uintmax_t size() const;
  /// Whether the file has no name any more, here or anywhere else.
  bool is_deleted() const;
  /// A new file beside the database. If this process is killed, the next claim deletes that file.
  PartialFile partial_file(const std::filesystem::path& destination) const;

  /// Throws unless the file is empty, or is this program's database in a format that it knows.
  /// Nothing is written.
  void check_header() const;
  /// Renames a write-ahead log that belongs to some other file, as after a backup was copied over
  /// the database, and returns the log's new name. SQLite would mix the two, and ruin the database.
  std::optional<std::filesystem::path> set_stray_log_aside() const;
  /// Lets only the owner read or write the database, its `-wal` and its `-shm`.
  void make_private() const;

 private:
  void refuse_emulated_lock() const;
  void remove_partial_files() const;

  std::filesystem::path path_;
  Descriptor descriptor_;
};

/// Whether a server, or a restore, has claimed this database.
bool is_in_use(const std::filesystem::path& database);

/// Where to keep a log whose own database is gone.
std::filesystem::path name_for_stray_log(const std::filesystem::path& database);

/// SQLite would take a missing file for a new database, and delete the log with the games in it.
void refuse_orphaned_log(const std::filesystem::path& database);

}  // namespace connectn::server
