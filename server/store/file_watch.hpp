#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "server/store/descriptor.hpp"

namespace connectn::server {

/// Notices when the database or its write-ahead log is removed, replaced or written over behind
/// SQLite's back. SQLite would go on committing, to files that the next start will not find.
///
/// It must outlive the SQLite connection, for the same reason as a DatabaseFile.
class FileWatch {
 public:
  enum class Change : std::uint8_t { none, log_removed, other };

  struct Finding {
    Change change = Change::none;
    std::string sentence;
  };

  /// All three of the database's files must exist.
  explicit FileWatch(const std::filesystem::path& database);

  /// Takes the files as they are now for right. Call it after each write.
  void remember();
  Finding check();

 private:
  struct FileState {
    std::uint64_t inode = 0;
    std::int64_t size = 0;
    std::int64_t modified_ns = 0;
    bool operator==(const FileState&) const = default;
  };

  /// The start of the `-shm` file, which changes with every commit and checkpoint of any process.
  using LogIndexHeader = std::array<char, 136>;

  static std::optional<FileState> state_of(const std::string& path);
  LogIndexHeader read_log_index() const;

  std::string database_path_;
  std::string log_path_;
  Descriptor log_index_;
  FileState database_;
  FileState log_;
  LogIndexHeader log_index_header_{};
};

}  // namespace connectn::server
