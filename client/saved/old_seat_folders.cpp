#include "client/saved/old_seat_folders.hpp"

#include <fmt/format.h>

#include <array>
#include <string_view>

#include "client/platform/system/random.hpp"
#include "client/saved/saved_formats.hpp"

namespace connectn::client {
namespace {

constexpr std::array<std::string_view, 3> old_seat_folders{"web-seats", "pending-seats",
                                                           "past-seats"};

bool have_same_content(const std::filesystem::path& one, const std::filesystem::path& other) {
  const auto first = read_small_file(one);
  const auto second = read_small_file(other);
  return first && second && *first == *second;
}

/// A file of the same name is never written over. That happens when somebody has copied files
/// between the folders, or has restored a backup.
std::error_code move_seat_file(const std::filesystem::path& file,
                               const std::filesystem::path& seat_folder) {
  std::error_code error;
  std::filesystem::path target = seat_folder / file.filename();
  if (std::filesystem::exists(target, error)) {
    // An old folder that is a symbolic link to `seats/` shows the very same files.
    if (std::filesystem::equivalent(file.parent_path(), seat_folder, error)) return {};
    if (have_same_content(file, target)) {
      std::filesystem::remove(file, error);
      return error;
    }
    // A search finds a seat by the start of its file's name, so that part stays.
    target.replace_filename(fmt::format("{}-{:.12}.json", file.stem().string(), random_token()));
  }
  make_private_folders(seat_folder);
  std::filesystem::rename(file, target, error);
  return error;
}

}  // namespace

std::vector<FileFault> move_in_old_seat_folders(const std::filesystem::path& seat_folder) {
  std::vector<FileFault> faults;
  for (const std::string_view name : old_seat_folders) {
    const std::filesystem::path old_folder = seat_folder.parent_path() / name;
    std::error_code ignored;
    if (!std::filesystem::is_directory(old_folder, ignored)) continue;
    // A second client that starts now waits here, or it would miss the seats that are on their way.
    const FileLock turn = FileLock::wait_for_folder(seat_folder.parent_path());
    for (const std::filesystem::path& file : saved_files_in(old_folder)) {
      // The client that holds the file would write it to the old folder again.
      const FileLock lock = FileLock::try_take(file);
      if (!lock) continue;
      if (const std::error_code error = move_seat_file(file, seat_folder)) {
        faults.push_back(
            {FileFault::Cause::unreadable, fmt::format("Cannot move {} into {}: {}.", file.string(),
                                                       seat_folder.string(), error.message())});
      }
    }
    // This fails, as it should, for a folder that is not empty.
    std::filesystem::remove(old_folder, ignored);
  }
  return faults;
}

}  // namespace connectn::client
