#pragma once

#include <unistd.h>

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

/// What the store does with plain files, beside SQLite.
namespace connectn::server {

/// Owns a file descriptor.
struct Descriptor {
  int number = -1;

  Descriptor() = default;
  explicit Descriptor(int opened) : number(opened) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() {
    if (number >= 0) close(number);
  }
};

/// Throws a StoreError that says what was being done, and what `errno` says.
[[noreturn]] void throw_errno(std::string_view doing);

bool has_content(const std::filesystem::path& file);

/// Reads `size` bytes. There are fewer, or none, if the file ends sooner or cannot be read.
std::string bytes_at(int descriptor, std::int64_t offset, std::size_t size);
/// The number in four bytes, as SQLite's files spell it.
std::int64_t big_endian_at(std::string_view bytes, std::size_t offset);

/// SQLite keeps a database's `-wal` and `-shm` beside the file that a symbolic link leads to.
std::filesystem::path companion_of(const std::filesystem::path& database, std::string_view suffix);

/// The name itself if no file has it, or else the name with `.2`, `.3` and so on.
std::filesystem::path unused_name(const std::filesystem::path& name);

/// A database that is being written, in a private file beside its destination. The file gets the
/// destination's name only once it is complete, and is deleted if it never is.
class PartialFile {
 public:
  /// The file's name is `pattern`, with other characters for its closing `XXXXXX`.
  PartialFile(const std::filesystem::path& destination, std::string pattern);
  PartialFile(const PartialFile&) = delete;
  PartialFile& operator=(const PartialFile&) = delete;
  ~PartialFile();

  const std::string& path() const { return path_; }
  /// Flushes the file to the disk, and renames it. Its SQLite connections must be closed.
  void complete();

 private:
  std::filesystem::path destination_;
  std::string path_;
};

}  // namespace connectn::server
