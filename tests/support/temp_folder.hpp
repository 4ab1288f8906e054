#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace connectn::test {

/// A new, empty folder that is removed with all that it holds.
class TempFolder {
 public:
  explicit TempFolder(const std::filesystem::path& parent = std::filesystem::temp_directory_path());
  ~TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }

  /// The path of a file in this folder, which need not exist.
  std::string file(std::string_view name) const { return path_ / name; }

  /// Writes a file in this folder, and returns its path.
  std::string write(std::string_view name, std::string_view content) const;

 private:
  std::filesystem::path path_;
};

/// A whole file. Throws if it can't be read.
std::string read_file(const std::filesystem::path& path);

}  // namespace connectn::test
