#include "common/game/notation.hpp"

#include <algorithm>
#include <charconv>
#include <optional>
#include <utility>
#include <vector>

namespace connectn {
namespace {

constexpr int most_one_digit_columns = 9;

constexpr std::string_view blanks = " \t\r\n";

std::string_view without_blanks_around(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

/// Drops what comes along when a position is copied from a file, or from the end of a sentence.
std::string_view bare_position(std::string_view text) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  text = without_blanks_around(text);
  if (text.size() > 1 && text.ends_with('.')) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> written_moves(std::string_view text, const Shape& shape) {
  std::vector<std::string_view> moves;
  if (text.empty() || text == "-") return moves;
  const bool has_commas = text.contains(',');
  // A line break never separates moves, since two lines are more likely to be two positions.
  const std::string_view separators = has_commas ? "," : " \t";
  if (shape.cols <= most_one_digit_columns &&
      text.find_first_of(separators) == std::string_view::npos) {
    for (std::size_t at = 0; at < text.size(); ++at) moves.push_back(text.substr(at, 1));
    return moves;
  }
  for (std::size_t from = 0; from <= text.size();) {
    const std::size_t end = std::min(text.find_first_of(separators, from), text.size());
    const std::string_view move = text.substr(from, end - from);
    if (has_commas || !move.empty()) moves.push_back(without_blanks_around(move));
    from = end + 1;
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
  for (const std::string_view move : written_moves(bare_position(text), shape)) {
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
