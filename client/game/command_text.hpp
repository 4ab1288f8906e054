#pragma once

#include <string>
#include <string_view>

#include "common/game/board.hpp"

/// Parts of the commands that the client prints for the user to run.
namespace connectn::client {

/// Such as " --rows 7 --cols 9 --n 4"; empty for the usual board.
std::string shape_flags(const Shape& shape);

/// The text as one word for a shell, which is in quotes only if it needs them.
std::string shell_word(std::string_view text);

}  // namespace connectn::client
