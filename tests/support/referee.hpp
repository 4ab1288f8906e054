#pragma once

#include <set>

#include "common/game/board.hpp"

namespace connectn::test {

/// The rules by brute force: every cell of every window of N alike.
std::set<Cell> referee_lines(const Board& board);

}  // namespace connectn::test
