#include "common/game/notation.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <map>
#include <optional>
#include <utility>

#include "common/game/drawn_board.hpp"
#include "common/game/move_list.hpp"

namespace connectn {
namespace {

using Parsed = std::expected<ParsedPosition, NotationError>;

/// Files and pages bring blanks that nobody sees, and chats put curly quotes around a text.
std::string with_plain_blanks(std::string_view pasted) {
  std::string text(pasted);
  for (const std::string_view blank :
       {"\uFEFF", "\u00A0", "\u200B", "\u2018", "\u2019", "\u201C", "\u201D"}) {
    for (auto at = text.find(blank); at != std::string::npos; at = text.find(blank, at)) {
      text.replace(at, blank.size(), " ");
    }
  }
  return text;
}

/// Drops the quotes, brackets and full stop that a chat or a sentence puts around a position.
std::string_view without_wrapping(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n\"'`(<"), text.size()));
  const std::size_t end = text.find_last_not_of(" \t\r\n\"'`)>.,") + 1;
  // A text of only punctuation is a mistake, and not the empty board.
  return end == 0 ? text : text.substr(0, end);
}

/// A drawing or a list of moves.
Parsed parse_written(std::string_view text, const Shape& usual) {
  if (is_drawn_board(text)) return parse_drawn_board(text, usual.n);
  auto board = parse_move_list(without_wrapping(text), usual);
  if (!board) return std::unexpected(board.error());
  return ParsedPosition{*std::move(board)};
}

std::string percent_decoded(std::string_view value) {
  std::string text;
  for (std::size_t at = 0; at < value.size(); ++at) {
    const std::string_view digits = value.substr(at + 1, 2);
    unsigned char byte = 0;
    if (value[at] == '%' && digits.size() == 2 &&
        std::from_chars(digits.begin(), digits.end(), byte, 16).ptr == digits.end()) {
      text += static_cast<char>(byte);
      at += digits.size();
    } else {
      text += value[at] == '+' ? ' ' : value[at];
    }
  }
  return text;
}

/// The keys are in small letters. A fragment counts as a part of the query, as some sites use it
/// so.
std::map<std::string, std::string> query_of(std::string_view link) {
  if (const auto scheme = link.find("://"); scheme != std::string_view::npos) {
    link.remove_prefix(scheme);
  }
  // With neither mark, all of the text is the query.
  link.remove_prefix(link.find_first_of("?#") + 1);
  std::map<std::string, std::string> query;
  while (!link.empty()) {
    // The semicolon ends the `&amp;` of a link that was copied out of HTML.
    const std::string_view pair = link.substr(0, link.find_first_of("&;?#"));
    if (const auto equals = pair.find('='); equals != std::string_view::npos) {
      std::string key(pair.substr(0, equals));
      std::ranges::transform(key, key.begin(),
                             [](unsigned char c) { return static_cast<char>(std::tolower(c)); });
      query.emplace(key, percent_decoded(pair.substr(equals + 1)));
    }
    link.remove_prefix(std::min(pair.size() + 1, link.size()));
  }
  return query;
}

/// Other sites call the position `pos`, and this project's page also calls it `moves`.
Parsed parse_link(std::string_view link, Shape shape) {
  using enum NotationError::Cause;
  constexpr int largest = 1000;
  auto query = query_of(link);
  const bool has_moves = query.contains("pos") || query.contains("moves");
  std::size_t sizes = 0;
  for (const auto& [key, size] :
       {std::pair{"rows", &Shape::rows}, {"cols", &Shape::cols}, {"n", &Shape::n}}) {
    if (!query.contains(key)) continue;
    const std::string_view value = query[key];
    int number = 0;
    if (std::from_chars(value.begin(), value.end(), number).ptr != value.end() || number < 1 ||
        number > largest) {
      return std::unexpected(NotationError{.cause = bad_size_in_link, .text = key});
    }
    shape.*size = number;
    ++sizes;
  }
  // A link to an empty board has only its size. Any other key might be a position that is unread.
  if (!has_moves && (sizes == 0 || sizes + query.count("first") < query.size()))
    return std::unexpected(NotationError{.cause = link_without_position});
  Parsed position = parse_written(query[query.contains("pos") ? "pos" : "moves"], shape);
  if (position && (query["first"] == "O" || query["first"] == "o")) position->first = Seat::o;
  return position;
}

}  // namespace

Parsed parse_position_of_any_size(std::string_view text, const Shape& usual) {
  const std::string bare = with_plain_blanks(text);
  const bool is_link = (bare.contains('=') || bare.contains("://")) && !is_drawn_board(bare);
  return is_link ? parse_link(without_wrapping(bare), usual) : parse_written(bare, usual);
}

std::expected<Board, NotationError> parse_position(std::string_view text, const Shape& shape) {
  Parsed position = parse_position_of_any_size(text, shape);
  if (!position) return std::unexpected(position.error());
  const Shape& found = position->board.shape();
  if (found == shape) return std::move(position->board);
  std::string size = std::to_string(found.rows) + "x" + std::to_string(found.cols);
  if (found.n != shape.n) size += " with N = " + std::to_string(found.n);
  return std::unexpected(
      NotationError{.cause = NotationError::Cause::other_board, .text = size, .shape = shape});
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
