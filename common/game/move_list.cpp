#include "common/game/move_list.hpp"

#include <algorithm>
#include <charconv>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

namespace connectn {
namespace {

using Cause = NotationError::Cause;
using Words = std::vector<std::string_view>;

constexpr std::string_view digits = "0123456789";
constexpr std::string_view blanks = " \t\r\n";

enum class Spelling : std::uint8_t { numbers_from_1, numbers_from_0, letters };

bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

bool is_number(std::string_view word) {
  return !word.empty() && word.find_first_not_of(digits) == std::string_view::npos;
}

/// Nothing if the number is too large to be a column or a row.
std::optional<int> number_in(std::string_view word) {
  int number = 0;
  if (std::from_chars(word.begin(), word.end(), number).ec != std::errc{}) return std::nullopt;
  return number;
}

std::string_view without_blanks_around(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

/// The `2.` or `2)` with which a word begins, or else nothing.
std::string_view move_number_of(std::string_view word) {
  const std::size_t end = word.find_first_not_of(digits);
  const bool is_numbered = end > 0 && end < word.size() && (word[end] == '.' || word[end] == ')');
  return word.substr(0, is_numbered ? end + 1 : 0);
}

/// Empty parts are kept only between commas, where they mean that a move is missing.
Words split(std::string_view text, std::string_view separators) {
  Words words;
  for (std::size_t from = 0; from <= text.size();) {
    const std::size_t end = std::min(text.find_first_of(separators, from), text.size());
    const std::string_view word = text.substr(from, end - from);
    if (separators == "," || !word.empty()) words.push_back(without_blanks_around(word));
    from = end + 1;
  }
  return words;
}

/// The moves without their numbers, which count either single moves or pairs of them.
std::expected<Words, NotationError> without_move_numbers(std::string_view text) {
  Words moves;
  int numbers_seen = 0;
  int moves_per_number = 0;
  for (std::string_view word : split(text, " \t\r\n,;")) {
    if (const std::string_view number = move_number_of(word); !number.empty()) {
      const auto count = static_cast<int>(moves.size());
      if (numbers_seen == 1) moves_per_number = std::clamp(count, 1, 2);
      if (number_in(number) != numbers_seen + 1 || count != numbers_seen * moves_per_number) {
        return std::unexpected(
            NotationError{Cause::wrong_move_number, count + 1, std::string(number)});
      }
      ++numbers_seen;
      word.remove_prefix(number.size());
    }
    if (!word.empty()) moves.push_back(word);
  }
  return moves;
}

/// Each letter begins a move, so `d1d2` and `DD` are two moves each.
Words split_at_letters(const Words& words) {
  Words moves;
  for (std::string_view word : words) {
    do {
      const std::size_t end = std::min(word.find_first_not_of(digits, 1), word.size());
      moves.push_back(word.substr(0, end));
      word.remove_prefix(end);
    } while (!word.empty());
  }
  return moves;
}

/// Without move numbers, a line break separates nothing, since two lines are more likely to be two
/// positions.
std::expected<Words, NotationError> unnumbered_moves(std::string_view text, const Shape& shape) {
  if (text.contains('\n') && !text.contains(','))
    return std::unexpected(NotationError{Cause::several_lines});
  Words words = split(text, text.contains(',') ? "," : " \t");
  if (words.size() > 1 || is_letter(text.front()) || shape.cols > most_one_digit_columns) {
    return words;
  }
  words.clear();
  for (std::size_t at = 0; at < text.size(); ++at) words.push_back(text.substr(at, 1));
  return words;
}

std::optional<Cause> play_written(Board& board, std::string_view move, Spelling spelling) {
  std::optional<int> column;
  std::string_view row;
  Cause off_the_board = Cause::no_such_letter;
  if (spelling == Spelling::letters) {
    if (move.empty() || !is_letter(move.front())) return Cause::not_a_letter;
    column = move.front() - (move.front() >= 'a' ? 'a' : 'A');
    row = move.substr(1);
  } else {
    if (!is_number(move)) return Cause::not_a_number;
    const bool from_1 = spelling == Spelling::numbers_from_1;
    column = number_in(move);
    if (column && from_1) --*column;
    off_the_board = from_1 ? Cause::no_such_column : Cause::no_such_index;
  }
  if (board.winner()) return Cause::game_over;
  if (!column || *column < 0 || *column >= board.shape().cols) return off_the_board;
  if (!board.is_open(*column)) return Cause::column_full;
  if (!row.empty() && number_in(row) != board.height(*column) + 1) return Cause::wrong_row;
  std::ignore = board.drop(*column, seat_to_move(board)).value();
  return std::nullopt;
}

std::expected<Board, NotationError> play_all(const Words& moves, Spelling spelling,
                                             const Shape& shape) {
  Board board(shape);
  for (const std::string_view move : moves) {
    if (const auto cause = play_written(board, move, spelling)) {
      return std::unexpected(NotationError{*cause, board.ply() + 1, std::string(move), shape});
    }
  }
  return board;
}

}  // namespace

std::expected<Board, NotationError> parse_move_list(std::string_view text, const Shape& shape) {
  if (text.empty() || text == "-") return Board(shape);
  if (text.starts_with('[') && text.ends_with(']')) {
    const std::string_view list = without_blanks_around(text.substr(1, text.size() - 2));
    return play_all(list.empty() ? Words() : split(list, ","), Spelling::numbers_from_0, shape);
  }
  const std::string_view first_number = move_number_of(text);
  const auto words = first_number.empty() || number_in(first_number) != 1
                         ? unnumbered_moves(text, shape)
                         : without_move_numbers(text);
  if (!words) return std::unexpected(words.error());
  const bool has_letters =
      !words->empty() && !words->front().empty() && is_letter(words->front().front());
  return has_letters ? play_all(split_at_letters(*words), Spelling::letters, shape)
                     : play_all(*words, Spelling::numbers_from_1, shape);
}

}  // namespace connectn
