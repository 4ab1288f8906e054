#pragma once

#include <cstdint>
#include <vector>

#include "common/game/board.hpp"

namespace connectn::competition {

/// Legal moves that leave the game undecided, with no immediate win for the side to move. There are
/// fewer than `plies` if the board has no room for so many. The same seed gives the same moves, on
/// every platform.
std::vector<int> random_opening(Shape shape, int plies, std::uint64_t seed);

}  // namespace connectn::competition
