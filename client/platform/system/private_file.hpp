#pragma once

#include <cstddef>
#include <cstdint>
#include <expected>
#include <filesystem>
#include <string>
#include <string_view>
#include <utility>

namespace connectn::client {

/// `$XDG_STATE_HOME/connectn`, or its usual place in the home folder.
std::filesystem::path state_folder();

/// Makes the folder, and any above it that are missing, so that only this user can read them.
void make_private_folders(const std::filesystem::path& folder);

/// Why a saved file is of no use.
struct FileFault {
  enum class Cause : std::uint8_t { missing, unreadable, newer };

  Cause cause = Cause::unreadable;
  std::string message;
};

/// In bytes. `read_small_file` reads no more than this.
inline constexpr std::size_t largest_saved_file = 65'536;

std::expected<std::string, FileFault> read_small_file(const std::filesystem::path& path);

/// This process's claim on a file. The system drops it when the process ends, however it ends.
class FileLock {
 public:
  FileLock() = default;
  FileLock(FileLock&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
  FileLock& operator=(FileLock&& other) noexcept;
  ~FileLock();

  /// An empty lock if somebody else has it, or the file is gone.
  static FileLock try_take(const std::filesystem::path& path);

  /// Waits until no other process has the folder locked. The lock is empty where the file system
  /// cannot lock a folder.
  static FileLock wait_for_folder(const std::filesystem::path& folder);
  /// Replaces a file with one that only this user can read: all of it or, after a crash, none.
  /// The new file is locked before anybody can see it.
  static std::expected<FileLock, std::string> write(const std::filesystem::path& path,
                                                    std::string_view content);

  explicit operator bool() const { return descriptor_ >= 0; }

 private:
  explicit FileLock(int descriptor) : descriptor_(descriptor) {}

  int descriptor_ = -1;
};

}  // namespace connectn::client
