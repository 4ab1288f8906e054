#include "common/game/notation.hpp"

#include <algorithm>
#include <charconv>
#include <optional>
#include <utility>
#include <vector>

namespace connectn {
namespace {

constexpr int most_one_digit_columns = 9;

std::vector<std::string_view> written_moves(std::string_view text, const Shape& shape) {
  std::vector<std::string_view> moves;
  if (text.empty() || text == "-") return moves;
  if (shape.cols <= most_one_digit_columns && !text.contains(',')) {
    for (std::size_t at = 0; at < text.size(); ++at) moves.push_back(text.substr(at, 1));
    return moves;
  }
  for (std::size_t from = 0; from <= text.size();) {
    const std::size_t comma = std::min(text.find(',', from), text.size());
    moves.push_back(text.substr(from, comma - from));
    from = comma + 1;
  }
  return moves;
}

std::optional<NotationError::Cause> play_written(Board& board, std::string_view move) {
  using enum NotationError::Cause;
  if (move.empty() || move.find_first_not_of("0123456789") != std::string_view::npos) {
    return not_a_number;
  }
  if (board.winner()) return game_over;
  int number = 0;
  if (std::from_chars(move.data(), move.data() + move.size(), number).ec != std::errc{}) {
    return no_such_column;
  }
  const auto dropped = board.drop(number - 1, seat_to_move(board));
  if (dropped) return std::nullopt;
  return dropped.error() == DropError::column_full ? column_full : no_such_column;
}

std::string quotable(std::string_view move) {
  constexpr std::size_t longest = 12;
  std::string text(move.substr(0, longest));
  std::ranges::replace_if(text, [](char c) { return c < ' ' || c > '~'; }, '?');
  return move.size() > longest ? text + "..." : text;
}

}  // namespace

std::string describe(const NotationError& error, const Shape& shape) {
  const std::string move = "move " + std::to_string(error.move) + ": ";
  switch (error.cause) {
    using enum NotationError::Cause;
    case not_a_number: return move + "'" + error.text + "' is not a column number";
    case no_such_column:
      return move + "there is no column " + error.text + "; columns go from 1 to " +
             std::to_string(shape.cols) +
             (shape.cols > most_one_digit_columns ? ", with commas between moves" : "");
    case column_full: return move + "column " + error.text + " is full";
    case game_over: return move + "the game was already won by the move before";
  }
  std::unreachable();
}

std::expected<Board, NotationError> parse_position(std::string_view text, const Shape& shape) {
  Board board(shape);
  for (const std::string_view move : written_moves(text, shape)) {
    if (const auto cause = play_written(board, move)) {
      return std::unexpected(NotationError{*cause, board.ply() + 1, quotable(move)});
    }
  }
  return board;
}

std::string position_text(std::span<const int> moves, const Shape& shape) {
  if (moves.empty()) return "-";
  std::string text;
  for (const int column : moves) {
    if (!text.empty() && shape.cols > most_one_digit_columns) text += ',';
    text += std::to_string(column + 1);
  }
  return text;
}

}  // namespace connectn
