#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>

#include "server/store/descriptor.hpp"

namespace connectn::server {

/// This server's exclusive claim on its database file, which it creates if need be. Before SQLite
/// sees the file, it refuses one that is in use, is not ours or is too new, without writing to it.
/// Readers such as a backup are not locked out.
///
/// It must outlive the SQLite connection: closing any descriptor of a file drops every POSIX lock
/// that the process holds on it.
class DatabaseFile {
 public:
  explicit DatabaseFile(const std::filesystem::path& path);

  const std::filesystem::path& path() const { return path_; }
  std::uintmax_t size() const;
  /// Takes away all access but the owner's, from the file and its companions.
  void make_private() const;

 private:
  void refuse_emulated_lock() const;
  void check_header() const;

  std::filesystem::path path_;
  Descriptor descriptor_;
};

}  // namespace connectn::server
