#pragma once

#include <string>
#include <vector>

namespace connectn::proto {

/// Rows of equal length as lines, with their cells lined up. There is no newline at the end.
std::string aligned_columns(const std::vector<std::vector<std::string>>& rows);

}  // namespace connectn::proto
