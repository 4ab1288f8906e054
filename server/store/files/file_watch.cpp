#include "server/store/files/file_watch.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>

#include "server/store/files/files.hpp"

namespace connectn::server {
namespace {

std::optional<std::uint64_t> inode_of(const std::string& path) {
  struct stat status{};
  return stat(path.c_str(), &status) == 0 ? std::optional(status.st_ino) : std::nullopt;
}

std::optional<std::string> what_became_of(const std::string& path,
                                          std::optional<std::uint64_t> inode) {
  const auto now = inode_of(path);
  if (now == inode) return std::nullopt;
  return fmt::format("{} was {} while the server ran", path, now ? "replaced" : "removed");
}

}  // namespace

FileWatch::FileWatch(const DatabaseFile& file, sqlite::Database& database)
    : database_path_(file.path()),
      log_path_(companion_of(file.path(), "-wal")),
      log_(open(log_path_.c_str(), O_RDONLY | O_CLOEXEC)),
      database_inode_(inode_of(database_path_)),
      log_inode_(inode_of(log_path_)),
      stamps_(database, file.descriptor(), log_.number),
      page_size_(database.number("PRAGMA page_size")) {}

void FileWatch::stamp() {
  check_view();
  stamps_.write();
}

void FileWatch::committed(int log_frames) {
  stamps_.committed();
  log_frames_ = log_frames;
  log_mark_ = read_log_mark();
}

void FileWatch::check_content() {
  if (!written_over_) {
    // The log is read first. If a checkpoint has let it begin again, the file then shows that.
    const bool log_has_latest = read_log_mark() == log_mark_;
    if (!stamps_.file_is_ours()) {
      written_over_ = database_path_;
    } else if (!log_has_latest && !stamps_.file_has_latest()) {
      written_over_ = log_path_;
    }
  }
  throw_if_written_over();
}

void FileWatch::check_view() {
  if (!written_over_ && !stamps_.sqlite_sees_latest()) {
    written_over_ = database_path_ + " or its -shm file";
  }
  throw_if_written_over();
}

void FileWatch::throw_if_written_over() const {
  if (!written_over_) return;
  throw StoreError(
      fmt::format("{} was written over while the server ran; restart the server to go on from "
                  "what the database holds now, and use `admin restore` for a backup",
                  *written_over_));
}

std::optional<std::string> FileWatch::missing_file() const {
  auto sentence = what_became_of(database_path_, database_inode_);
  return sentence ? sentence : what_became_of(log_path_, log_inode_);
}

std::string FileWatch::read_log_mark() const {
  if (log_frames_ == 0) return "";
  return bytes_at(log_.number, 0, log_header_size) +
         bytes_at(log_.number, frame_offset(log_frames_ - 1, page_size_), frame_header_size);
}

}  // namespace connectn::server
