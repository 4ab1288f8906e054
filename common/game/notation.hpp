#pragma once

#include <expected>
#include <span>
#include <string>
#include <string_view>

#include "common/game/board.hpp"
#include "common/game/notation_error.hpp"

namespace connectn {

/// A position as somebody wrote it.
struct ParsedPosition {
  /// X has the first piece here, whatever `first` is. The last move may have ended the game.
  Board board;
  /// Who moved first in what was written. Only a link or a drawn board can say O.
  Seat first = Seat::x;
};

/// The one reader of positions. All of these are the same position:
///
///     4453    4 4 5 3    4, 4, 5, 3    [3,3,4,2]    https://example.org/?pos=4453
///     DDEC    d1 d2 e1 c1    1. d1 d2 2. e1 c1    and the board drawn with X, O and dots
///
/// `-` is the empty board. On a board of more than 9 columns, `11` is one move. A link or a drawing
/// may bring its own size, and `usual` stands in for whatever the text does not say.
std::expected<ParsedPosition, NotationError> parse_position_of_any_size(std::string_view text,
                                                                        const Shape& usual);

/// The same where the board is already chosen, so a link or a drawing of another is refused.
std::expected<Board, NotationError> parse_position(std::string_view text, const Shape& shape);

/// Writes a position as `parse_position` reads it. `moves` are columns counted from 0.
std::string position_text(std::span<const int> moves, const Shape& shape);

}  // namespace connectn
