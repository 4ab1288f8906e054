#pragma once

#include <expected>
#include <string_view>

#include "common/game/board.hpp"
#include "common/game/notation_error.hpp"

namespace connectn {

/// Reads the moves of a game as numbers (`4453`), letters (`DDEC`), cells (`1. d1 d2`) or the
/// protocol's list (`[3,3,4,2]`). The first move decides which of these all the moves are.
std::expected<Board, NotationError> parse_move_list(std::string_view text, const Shape& shape);

}  // namespace connectn
