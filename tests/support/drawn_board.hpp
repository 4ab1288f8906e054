#pragma once

#include <string>
#include <vector>

#include "common/game/board.hpp"

namespace connectn::test {

/// A board drawn as text, top row first. The drawing gives the size, so `shape` only gives N.
Board board_from(const std::vector<std::string>& rows, Shape shape = {});

/// The other way: a board as text, top row first.
std::vector<std::string> drawing_of(const Board& board);

}  // namespace connectn::test
