#include "server/store/file_watch.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>

#include <tuple>

namespace connectn::server {

FileWatch::FileWatch(const std::filesystem::path& database)
    : database_path_(database),
      // SQLite keeps the companions beside the file that a symbolic link leads to.
      log_path_(std::filesystem::canonical(database).string() + "-wal") {
  const std::string index = std::filesystem::canonical(database).string() + "-shm";
  log_index_.number = open(index.c_str(), O_RDONLY | O_CLOEXEC);
  database_ = state_of(database_path_).value_or(FileState{});
  log_ = state_of(log_path_).value_or(FileState{});
  log_index_header_ = read_log_index();
}

void FileWatch::remember() {
  const auto follow = [](FileState& known, const std::string& path) {
    if (const auto now = state_of(path); now && now->inode == known.inode) known = *now;
  };
  follow(database_, database_path_);
  follow(log_, log_path_);
  log_index_header_ = read_log_index();
}

FileWatch::Finding FileWatch::check() {
  const auto database = state_of(database_path_);
  const auto log = state_of(log_path_);
  if (database == database_ && log == log_) return {};
  const auto finding = [](Change change, const std::string& path, std::string_view what) {
    return Finding{change,
                   fmt::format("{} was {} while the server ran; put it back, or restart the server",
                               path, what)};
  };
  if (!database || database->inode != database_.inode) {
    return finding(Change::other, database_path_, database ? "replaced" : "removed");
  }
  if (!log || log->inode != log_.inode)
    return finding(Change::log_removed, log_path_, log ? "replaced" : "removed");
  if (read_log_index() == log_index_header_) {
    return finding(Change::other, database != database_ ? database_path_ : log_path_,
                   "written over");
  }
  // Another program wrote through SQLite, which is safe.
  remember();
  return {};
}

std::optional<FileWatch::FileState> FileWatch::state_of(const std::string& path) {
  struct stat status{};
  if (stat(path.c_str(), &status) != 0) return std::nullopt;
  return FileState{status.st_ino, status.st_size,
                   status.st_mtim.tv_sec * std::int64_t{1'000'000'000} + status.st_mtim.tv_nsec};
}

FileWatch::LogIndexHeader FileWatch::read_log_index() const {
  LogIndexHeader header{};
  std::ignore = pread(log_index_.number, header.data(), header.size(), 0);
  return header;
}

}  // namespace connectn::server
