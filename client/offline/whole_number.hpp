#pragma once

#include <optional>
#include <string_view>

namespace connectn::offline {

/// The value of `text` if it is digits and nothing else but a plus sign in front and white space
/// around. A value too large for an int comes back as the largest int.
std::optional<int> whole_number(std::string_view text);

}  // namespace connectn::offline
