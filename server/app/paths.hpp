#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace connectn::server {

/// The file that a setting means, where no shell has read it first: `~`, `$NAME` and `${NAME}` are
/// expanded, and quotes or a comment that were left in are taken off. A file that already lies at
/// the path as it is written stays in use. Throws a UsageError whose text follows "must be".
std::string path_from(std::string_view written, std::vector<std::string>& warnings);

}  // namespace connectn::server
