#include "server/store/files/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <system_error>

#include "server/service/store.hpp"

namespace connectn::server {

namespace fs = std::filesystem;

namespace {

bool flush_to_disk(const fs::path& path) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  return file.number >= 0 && fsync(file.number) == 0;
}

}  // namespace

void throw_errno(std::string_view doing) {
  throw StoreError(std::string(doing) + ": " + std::generic_category().message(errno));
}

bool has_content(const fs::path& file) {
  std::error_code absent;
  return fs::file_size(file, absent) > 0 && !absent;
}

std::string bytes_at(int descriptor, std::int64_t offset, std::size_t size) {
  std::string bytes(size, '\0');
  const ssize_t got = pread(descriptor, bytes.data(), size, offset);
  bytes.resize(static_cast<std::size_t>(std::max<ssize_t>(got, 0)));
  return bytes;
}

std::int64_t big_endian_at(std::string_view bytes, std::size_t offset) {
  std::int64_t value = 0;
  for (const char byte : bytes.substr(offset, 4)) {
    value = value * 256 + static_cast<unsigned char>(byte);
  }
  return value;
}

fs::path companion_of(const fs::path& database, std::string_view suffix) {
  std::error_code unreadable;
  fs::path path = fs::weakly_canonical(fs::absolute(database), unreadable);
  if (unreadable) path = database;
  return path += suffix;
}

fs::path unused_name(const fs::path& name) {
  fs::path unused = name;
  for (int number = 2; fs::exists(unused); ++number) {
    unused = fmt::format("{}.{}", name.native(), number);
  }
  return unused;
}

PartialFile::PartialFile(const fs::path& destination, std::string pattern)
    : destination_(fs::absolute(destination)), path_(std::move(pattern)) {
  const Descriptor file(mkostemp(path_.data(), O_CLOEXEC));
  if (file.number < 0) throw_errno("cannot write " + destination_.native());
}

PartialFile::~PartialFile() {
  for (const char* suffix : {"", "-wal", "-shm", "-journal"}) unlink((path_ + suffix).c_str());
}

void PartialFile::complete() {
  if (!flush_to_disk(path_) || rename(path_.c_str(), destination_.c_str()) != 0) {
    throw_errno("cannot write " + destination_.native());
  }
  // Not every file system can flush a folder, and the file is in place either way.
  flush_to_disk(destination_.parent_path());
}

}  // namespace connectn::server
