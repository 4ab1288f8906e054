#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "server/store/files/database_file.hpp"
#include "server/store/files/stamps.hpp"

namespace connectn::server {

/// Notices when the database or its write-ahead log is removed, replaced or written over behind
/// SQLite's back. SQLite would go on committing, to files that the next start cannot use. The watch
/// judges by content and not by modification times, so neither `touch` nor another program's
/// checkpoint raises an alarm.
class FileWatch {
 public:
  /// The log must exist.
  FileWatch(const DatabaseFile& file, sqlite::Database& database);

  /// Writes this commit's stamp. Call this first in every transaction. Throws as `check_view` does.
  void stamp();
  /// Notes that the transaction went through, and left the log with so many frames.
  void committed(int log_frames);

  /// Throws if a file has been written over. Once it has thrown, every later check throws too.
  void check_content();
  /// Like `check_content`, but for the content as SQLite sees it. Call this before SQLite writes.
  void check_view();
  /// Says which file is no longer under its name, if any. Putting that file back ends the trouble.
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
  /// The number of frames is zero until the first commit.
  int log_frames_ = 0;
  std::string log_mark_;
  /// The path of the file that was written over, if one was.
  std::optional<std::string> written_over_;
};

}  // namespace connectn::server
