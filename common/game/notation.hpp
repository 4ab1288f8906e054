#pragma once

#include <cstdint>
#include <expected>
#include <span>
#include <string>
#include <string_view>

#include "common/game/board.hpp"

namespace connectn {

/// Why a position cannot be read, and the move at fault.
struct NotationError {
  enum class Cause : std::uint8_t { not_a_number, no_such_column, column_full, game_over };

  Cause cause = Cause::not_a_number;
  /// Counted from 1.
  int move = 0;
  /// That move as it was written, cut short and made printable.
  std::string text;

  bool operator==(const NotationError&) const = default;
};

/// Such as "move 7: column 4 is full".
std::string describe(const NotationError& error, const Shape& shape);

/// Reads the columns played, counted from 1: `4453`, `4 4 5 3`, `10, 4, 4`, or `-` for the empty
/// board. On a board of more than 9 columns only commas or spaces separate moves, so `11` is one
/// move. X moves first. The last move may end the game.
std::expected<Board, NotationError> parse_position(std::string_view text, const Shape& shape);

/// Writes a position as `parse_position` reads it. `moves` are columns counted from 0.
std::string position_text(std::span<const int> moves, const Shape& shape);

}  // namespace connectn
