#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

namespace connectn::server {

/// Puts a copy of `backup` in the place of `database`, which may be missing or damaged, but not in
/// use. `confirm` is first told the consequences, and throws to cancel the restore. Returns the
/// name under which the replaced database is kept, if there was one. Throws StoreError.
std::optional<std::filesystem::path> restore(
    const std::filesystem::path& database, const std::filesystem::path& backup,
    const std::function<void(const std::string& consequences)>& confirm);

}  // namespace connectn::server
