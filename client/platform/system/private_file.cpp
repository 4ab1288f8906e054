#include "client/platform/system/private_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <pwd.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <fstream>

namespace connectn::client {
namespace {

bool write_all(int descriptor, std::string_view content) {
  while (!content.empty()) {
    const ssize_t written = write(descriptor, content.data(), content.size());
    if (written < 0) return false;
    content.remove_prefix(static_cast<std::size_t>(written));
  }
  return true;
}

}  // namespace

std::filesystem::path state_folder() {
  const char* state = std::getenv("XDG_STATE_HOME");
  if (state != nullptr && state[0] == '/') return std::filesystem::path(state) / "connectn";
  const char* home = std::getenv("HOME");
  if (home == nullptr || home[0] == '\0') {
    const passwd* user = getpwuid(getuid());
    home = user != nullptr ? user->pw_dir : "/";
  }
  return std::filesystem::path(home) / ".local/state/connectn";
}

void make_private_folders(const std::filesystem::path& folder) {
  std::filesystem::path so_far;
  for (const auto& part : folder) {
    so_far /= part;
    mkdir(so_far.c_str(), S_IRWXU);
  }
}

std::expected<std::string, FileFault> read_small_file(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) {
    const bool missing = errno == ENOENT || errno == ENOTDIR;
    return std::unexpected(
        FileFault{missing ? FileFault::Cause::missing : FileFault::Cause::unreadable,
                  fmt::format("Cannot read {}: {}.", path.string(), std::strerror(errno))});
  }
  std::string content(largest_saved_file, '\0');
  file.read(content.data(), std::ssize(content));
  content.resize(static_cast<std::size_t>(file.gcount()));
  return content;
}

FileLock& FileLock::operator=(FileLock&& other) noexcept {
  std::swap(descriptor_, other.descriptor_);
  return *this;
}

FileLock::~FileLock() {
  if (descriptor_ >= 0) close(descriptor_);
}

FileLock FileLock::try_take(const std::filesystem::path& path) {
  // Over NFS, only a file that is open for writing can be locked.
  FileLock lock(open(path.c_str(), O_RDWR | O_CLOEXEC));
  if (!lock) lock = FileLock(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!lock || flock(lock.descriptor_, LOCK_EX | LOCK_NB) != 0) return {};
  // Its holder may have replaced the file just now, and let go of only the old one.
  struct stat locked{};
  struct stat named{};
  if (fstat(lock.descriptor_, &locked) != 0 || stat(path.c_str(), &named) != 0) return {};
  return locked.st_ino == named.st_ino ? std::move(lock) : FileLock();
}

FileLock FileLock::wait_for_folder(const std::filesystem::path& folder) {
  FileLock lock(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  return lock && flock(lock.descriptor_, LOCK_EX) == 0 ? std::move(lock) : FileLock();
}

std::expected<FileLock, std::string> FileLock::write(const std::filesystem::path& path,
                                                     std::string_view content) {
  make_private_folders(path.parent_path());
  std::string draft = path.string() + ".XXXXXX";
  FileLock lock(mkostemp(draft.data(), O_CLOEXEC));
  if (lock && flock(lock.descriptor_, LOCK_EX) == 0 && write_all(lock.descriptor_, content) &&
      fsync(lock.descriptor_) == 0 && rename(draft.c_str(), path.c_str()) == 0) {
    return lock;
  }
  const std::string why = std::strerror(errno);
  if (lock) unlink(draft.c_str());
  return std::unexpected(fmt::format("Cannot write {}: {}.", path.string(), why));
}

}  // namespace connectn::client
