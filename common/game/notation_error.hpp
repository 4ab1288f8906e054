#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "common/game/board.hpp"

namespace connectn {

/// Why a position cannot be read.
struct NotationError {
  enum class Cause : std::uint8_t {
    // Faults in one of a list of moves.
    not_a_number,
    not_a_letter,
    no_such_column,
    no_such_letter,
    no_such_index,
    column_full,
    wrong_row,
    game_over,
    wrong_move_number,
    several_lines,
    // Faults in a link.
    link_without_position,
    bad_size_in_link,
    // Faults in a drawn board.
    not_a_cell,
    uneven_rows,
    several_boards,
    drawing_too_large,
    floating_piece,
    piece_counts,
    unreachable,
    order_not_found,
    /// A link or a drawing is of another board than the one asked for.
    other_board,
  };

  Cause cause = Cause::not_a_number;
  /// The move, the line or the column at fault, counted from 1.
  int place = 0;
  /// What is at fault, as it was written.
  std::string text;
  /// The board that the text was read for.
  Shape shape;

  bool operator==(const NotationError&) const = default;
};

/// Such as "move 7: column 4 is full". What it quotes is cut short and made printable.
std::string describe(const NotationError& error);

/// The same as a whole sentence, such as "In that position, move 7: column 4 is full."
std::string sentence_of(const NotationError& error);

/// On a wider board, only commas or spaces separate moves that are written as numbers.
inline constexpr int most_one_digit_columns = 9;

/// This keeps the search for a drawn board's moves short.
inline constexpr std::size_t largest_drawn_side = 100;

}  // namespace connectn
