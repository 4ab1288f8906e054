#include "common/game/drawn_board.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "common/game/interleaving.hpp"

namespace connectn {
namespace {

/// What one line of the text holds.
struct DrawnLine {
  /// `X`, `O` and `Board::empty_cell`.
  std::string cells;
  /// The column of a piece in round brackets.
  std::optional<int> marked;
  int other_characters = 0;
  bool is_written_on = false;
  /// Whether the line has only single symbols with blanks between them, and does not just count the
  /// columns. `. R Y .` is such a line, and `1 2 3 4` is not.
  bool is_spaced_out = false;

  /// A single dot is more likely to end a sentence.
  bool is_row() const { return cells.size() > 1 && other_characters == 0; }
  /// Such a line must not pass for a heading, or the board would silently lose a row.
  bool is_mistyped_row() const {
    return other_characters > 0 &&
           (is_spaced_out || std::ssize(cells) > 2 * std::int64_t{other_characters});
  }
};

constexpr std::string_view ornaments = " \t\r|()[]\",`";

bool starts_a_character(char byte) { return (byte & 0xC0) != 0x80; }

bool has_spaced_symbols(std::string_view text) {
  std::string symbols;
  bool follows_symbol = false;
  for (const char c : text) {
    if (!starts_a_character(c)) continue;
    const bool is_symbol = !ornaments.contains(c);
    if (is_symbol && follows_symbol) return false;
    if (is_symbol) symbols += c;
    follows_symbol = is_symbol;
  }
  constexpr auto rulers = std::to_array<std::string_view>({"012", "123", "abc", "ABC"});
  return symbols.size() > 2 && std::ranges::count(rulers, symbols.substr(0, 3)) == 0;
}

DrawnLine read_drawn_line(std::string_view text) {
  DrawnLine line{.is_written_on = text.find_first_not_of(" \t\r") != std::string_view::npos,
                 .is_spaced_out = has_spaced_symbols(text)};
  const std::size_t label_start = std::min(text.find_first_not_of(" \t"), text.size());
  const std::size_t label_end = text.find_first_not_of("0123456789", label_start);
  if (label_end < text.size() && ornaments.contains(text[label_end])) text.remove_prefix(label_end);
  bool follows_bar = false;
  for (const char c : text) {
    if (c == 'X' || c == 'x') {
      line.cells += letter(Seat::x);
    } else if (c == 'O' || c == 'o') {
      line.cells += letter(Seat::o);
    } else if (std::string_view(".*_").contains(c) || (c == '|' && follows_bar)) {
      line.cells += Board::empty_cell;
    } else if (c == '(') {
      line.marked = static_cast<int>(line.cells.size());
    } else if (!ornaments.contains(c) && starts_a_character(c)) {
      ++line.other_characters;
    }
    if (c != ' ') follows_bar = c == '|';
  }
  return line;
}

/// In the protocol's `board`, a comma after a quote ends a row too.
std::vector<DrawnLine> drawn_lines(std::string_view text) {
  std::vector<DrawnLine> lines;
  std::size_t from = 0;
  for (std::size_t at = 0; at <= text.size(); ++at) {
    const bool ends_quoted_row = text.substr(at).starts_with("\",") &&
                                 text.substr(at + 2, 2).contains('"') && text[at + 2] != '\n';
    if (at < text.size() && text[at] != '\n' && !ends_quoted_row) continue;
    lines.push_back(read_drawn_line(text.substr(from, at - from)));
    from = at + 1;
  }
  return lines;
}

struct Drawing {
  Shape shape;
  Stacks stacks;
  /// The last move, if the drawing shows it.
  std::optional<Cell> last;
};

std::unexpected<NotationError> drawing_fault(NotationError::Cause cause, std::size_t index = 0,
                                             std::string text = {}) {
  return std::unexpected(NotationError{cause, static_cast<int>(index) + 1, std::move(text)});
}

std::expected<Drawing, NotationError> read_drawing(std::string_view text, int n) {
  using enum NotationError::Cause;
  const std::vector<DrawnLine> lines = drawn_lines(text);
  std::vector<DrawnLine> rows;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const DrawnLine& line = lines[index];
    if (line.is_mistyped_row()) return drawing_fault(not_a_cell, index);
    if (!line.is_row()) continue;
    if (!rows.empty() && !lines[index - 1].is_row()) return drawing_fault(several_boards, index);
    if (!rows.empty() && line.cells.size() != rows.back().cells.size()) {
      return drawing_fault(uneven_rows, index);
    }
    rows.push_back(line);
  }

  std::ranges::reverse(rows);
  const std::size_t cols = rows.front().cells.size();
  if (std::max(rows.size(), cols) > largest_drawn_side) return drawing_fault(drawing_too_large);
  Drawing drawing{{static_cast<int>(rows.size()), static_cast<int>(cols), n}, Stacks(cols)};
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t column = 0; column < cols; ++column) {
      const char cell = rows[row].cells[column];
      if (cell == Board::empty_cell) continue;
      if (drawing.stacks[column].size() < row) return drawing_fault(floating_piece, column);
      drawing.stacks[column].push_back(cell == letter(Seat::x) ? Seat::x : Seat::o);
      const Cell place{static_cast<int>(row), static_cast<int>(column)};
      if (rows[row].marked == place.column) drawing.last = place;
    }
  }
  return drawing;
}

/// Each run of N pieces of one seat, as its first cell and its direction.
std::vector<std::pair<Cell, Cell>> lines_in(const Drawing& drawing) {
  const auto piece_at = [&](int row, int column) -> std::optional<Seat> {
    if (row < 0 || column >= drawing.shape.cols) return std::nullopt;
    const std::vector<Seat>& stack = drawing.stacks[static_cast<std::size_t>(column)];
    if (row >= std::ssize(stack)) return std::nullopt;
    return stack[static_cast<std::size_t>(row)];
  };
  std::vector<std::pair<Cell, Cell>> lines;
  for (int column = 0; column < drawing.shape.cols; ++column) {
    for (int row = 0; piece_at(row, column); ++row) {
      for (const Cell step : {Cell{1, 0}, Cell{0, 1}, Cell{1, 1}, Cell{-1, 1}}) {
        int run = 1;
        while (run < drawing.shape.n &&
               piece_at(row + run * step.row, column + run * step.column) ==
                   piece_at(row, column)) {
          ++run;
        }
        if (run == drawing.shape.n) lines.emplace_back(Cell{row, column}, step);
      }
    }
  }
  return lines;
}

bool is_on_line(Cell cell, const std::pair<Cell, Cell>& line, int n) {
  const auto& [start, step] = line;
  const int steps = step.column == 0 ? cell.row - start.row : cell.column - start.column;
  return steps >= 0 && steps < n &&
         cell == Cell{start.row + steps * step.row, start.column + steps * step.column};
}

/// A game ends with its first line, so the last move must be a part of every line on the board.
/// With that piece taken off, any order in which the players take turns will do.
std::expected<std::vector<int>, NotationError::Cause> order_of_moves(const Drawing& drawing,
                                                                     Seat first, int pieces,
                                                                     Interleaver& interleaver) {
  const auto lines = lines_in(drawing);
  if (!drawing.last && lines.empty()) {
    if (auto moves = interleaver.order_of(drawing.stacks, first)) return *std::move(moves);
  } else {
    for (int column = 0; column < drawing.shape.cols && !interleaver.gave_up(); ++column) {
      const std::vector<Seat>& stack = drawing.stacks[static_cast<std::size_t>(column)];
      const Cell top{static_cast<int>(stack.size()) - 1, column};
      const auto holds_top = [&](const auto& line) {
        return is_on_line(top, line, drawing.shape.n);
      };
      if (stack.empty() || stack.back() != mover_at(pieces - 1, first) ||
          top != drawing.last.value_or(top) || !std::ranges::all_of(lines, holds_top)) {
        continue;
      }
      Stacks before = drawing.stacks;
      before[static_cast<std::size_t>(column)].pop_back();
      if (auto moves = interleaver.order_of(before, first)) {
        moves->push_back(column);
        return *std::move(moves);
      }
    }
  }
  using enum NotationError::Cause;
  return std::unexpected(interleaver.gave_up() ? order_not_found : unreachable);
}

}  // namespace

bool is_drawn_board(std::string_view text) {
  const std::vector<DrawnLine> lines = drawn_lines(text);
  return std::ranges::count_if(lines, &DrawnLine::is_written_on) > 1 &&
         std::ranges::any_of(lines, &DrawnLine::is_row);
}

std::expected<ParsedPosition, NotationError> parse_drawn_board(std::string_view text, int n) {
  const auto drawing = read_drawing(text, n);
  if (!drawing) return std::unexpected(drawing.error());
  PerSeat<int> pieces{};
  for (const std::vector<Seat>& stack : drawing->stacks) {
    for (const Seat seat : stack) ++pieces[seat];
  }
  auto fault =
      drawing_fault(NotationError::Cause::piece_counts, 0,
                    std::to_string(pieces.x) + " X and " + std::to_string(pieces.o) + " O");
  for (const Seat first : both_seats) {
    const int lead = pieces[first] - pieces[other(first)];
    if (lead != 0 && lead != 1) continue;
    Interleaver interleaver;
    const auto moves = order_of_moves(*drawing, first, pieces.x + pieces.o, interleaver);
    if (moves) return ParsedPosition{replay_moves(drawing->shape, Seat::x, *moves).value(), first};
    fault = drawing_fault(moves.error());
    // While X may have moved first, it would be a guess to say that O did.
    if (interleaver.gave_up()) break;
  }
  return fault;
}

}  // namespace connectn
