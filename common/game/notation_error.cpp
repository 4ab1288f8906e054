#include "common/game/notation_error.hpp"

#include <algorithm>
#include <utility>

namespace connectn {
namespace {

std::string quotable(const std::string& written) {
  constexpr std::size_t longest = 24;
  std::string text = written.substr(0, longest);
  std::ranges::replace_if(text, [](char c) { return c < ' ' || c > '~'; }, '?');
  return written.size() > longest ? text + "..." : text;
}

}  // namespace

std::string describe(const NotationError& error) {
  constexpr int letters = 26;
  const Shape& shape = error.shape;
  const std::string text = quotable(error.text);
  const std::string place = std::to_string(error.place);
  const std::string move = "move " + place + ": ";
  const std::string no_column = move + "there is no column " + text + "; ";
  switch (error.cause) {
    using enum NotationError::Cause;
    case not_a_number: return move + "'" + text + "' is not a column number";
    case not_a_letter: return move + "'" + text + "' is not a column's letter";
    case no_such_column:
      return no_column + "columns go from 1 to " + std::to_string(shape.cols) +
             (shape.cols > most_one_digit_columns ? ", with commas between moves" : "");
    case no_such_letter:
      return no_column + "columns go from a to " +
             static_cast<char>('a' + std::min(shape.cols, letters) - 1);
    case no_such_index:
      return no_column + "in square brackets, columns go from 0 to " +
             std::to_string(shape.cols - 1);
    case column_full: return move + "column " + text + " is full";
    case wrong_row: return move + "a piece in that column does not land on " + text;
    case game_over: return move + "the game was already won by the move before";
    case wrong_move_number: return move + "the move number '" + text + "' is out of order";
    case several_lines:
      return "it has several lines, but is no board drawn with X, O and dots; put the moves on one "
             "line";
    case link_without_position: return "the link holds no position, such as ?pos=4453";
    case bad_size_in_link: return "the link's '" + text + "' is not a number from 1 to 1000";
    case not_a_cell:
      return "line " + place + " of the board has something other than X, O and dots";
    case uneven_rows: return "line " + place + " of the board is not as long as the one above it";
    case several_boards: return "a second board begins on line " + place;
    case drawing_too_large:
      return "a drawn board may have at most " + std::to_string(largest_drawn_side) +
             " rows and columns";
    case floating_piece: return "column " + place + " has a piece above an empty cell";
    case piece_counts: return "the board has " + text + ", but the players take turns";
    case unreachable: return "no order of moves reaches that board";
    case order_not_found:
      return "no order of moves that reaches that board was found in time; give the moves instead";
    case other_board:
      return "its board is " + text + ", and not " + std::to_string(shape.rows) + "x" +
             std::to_string(shape.cols) + " with N = " + std::to_string(shape.n);
  }
  std::unreachable();
}

std::string sentence_of(const NotationError& error) {
  return "In that position, " + describe(error) + '.';
}

}  // namespace connectn
