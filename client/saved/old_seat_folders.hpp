#pragma once

#include <filesystem>
#include <vector>

#include "client/platform/system/private_file.hpp"

namespace connectn::client {

/// Earlier releases kept some seats in `web-seats/`, `pending-seats/` and `past-seats/`, beside
/// `seats/`. This moves their files into `seat_folder`, and deletes each folder once it is empty.
///
/// Each file moves in one rename, so after a crash it is in one folder or the other, and the next
/// start goes on. A file that a running client of such a release holds stays until a later start.
/// Returns a fault for each file that could not be moved.
std::vector<FileFault> move_in_old_seat_folders(const std::filesystem::path& seat_folder);

}  // namespace connectn::client
