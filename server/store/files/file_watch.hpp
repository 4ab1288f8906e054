#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "server/store/files/database_file.hpp"
#include "server/store/files/stamps.hpp"

namespace connectn::server {

/// Notices when the database or its write-ahead log is removed, replaced or written over behind
/// SQLite's back. SQLite would go on committing, to files that the next start cannot use. It judges
/// by content and not by times, so `touch` and another program's checkpoint are no cause for alarm.
class FileWatch {
 public:
  /// The log must exist.
  FileWatch(const DatabaseFile& file, sqlite::Database& database);

  /// Call it first in every transaction. It throws as `check_view` does.
  void stamp();
  /// That transaction went through, and left the log with so many frames.
  void committed(int log_frames);

  /// Throws if a file has been written over. The finding stands for as long as this object lives.
  void check_content();
  /// The same, for the content as SQLite sees it. Call it before SQLite writes anything.
  void check_view();
  /// Says which file is no longer under its name, if one is not. Putting it back mends that.
  std::optional<std::string> missing_file() const;

 private:
  void throw_if_written_over() const;
  /// The headers of the log and of the last commit's frame, whose checksum covers all before it.
  std::string read_log_mark() const;

  std::string database_path_;
  std::string log_path_;
  Descriptor log_;
  std::optional<std::uint64_t> database_inode_;
  std::optional<std::uint64_t> log_inode_;
  Stamps stamps_;
  std::int64_t page_size_;
  /// Zero until the first commit.
  int log_frames_ = 0;
  std::string log_mark_;
  /// The path of the file that was written over, if one was.
  std::optional<std::string> written_over_;
};

}  // namespace connectn::server
