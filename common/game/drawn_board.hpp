#pragma once

#include <expected>
#include <string_view>

#include "common/game/notation.hpp"

namespace connectn {

/// Whether the text has several lines, of which one or more are rows of X, O and empty cells.
bool is_drawn_board(std::string_view text);

/// Reads such a board, and finds an order of moves that reaches it. An empty cell is `.`, `*`, `_`,
/// or a blank between bars. Bars, row numbers, and lines above and below the board are passed over.
/// A piece in round brackets is the last one played. X has moved first, unless only O can have.
std::expected<ParsedPosition, NotationError> parse_drawn_board(std::string_view text, int n);

}  // namespace connectn
