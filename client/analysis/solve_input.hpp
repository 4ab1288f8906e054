#pragma once

#include <cstddef>
#include <cstdint>
#include <expected>
#include <iosfwd>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "client/platform/console/line_splitter.hpp"
#include "common/game/board.hpp"

namespace connectn::client::analysis {

/// The longest line of input, in bytes. Any position that the solver takes is far shorter.
inline constexpr std::size_t longest_solve_line = 4096;

struct WrittenPosition {
  /// The position in numbers and without spaces, which the answer repeats before the score.
  std::string text;
  Board board;
  /// The number after the position, if that number could also be the next move, as in `44 5`. The
  /// line is refused unless the search finds that very score.
  std::optional<int> doubtful_score;
};

/// The error for a line whose second word could be either a score or a move.
std::string move_or_score_text(std::string_view position, std::string_view number);

/// A position to solve, or why the line is refused.
using SolveLine = std::expected<WrittenPosition, std::string>;

/// A `SolveLine`, and the line of the input on which it begins, counted from 1.
struct NumberedLine {
  std::uint64_t number = 0;
  SolveLine line;
};

/// Reads the lines of `solve`'s input, in order. Each is a position, or `POSITION SCORE` as in
/// `solve`'s own output and in Pascal Pons's test sets. A line such as `7 2` could be two moves, or
/// one move and a score. Such a line is refused unless the previous line had a score.
///
/// A drawn board takes several lines, and is complete once a line follows that is none of its rows.
class SolveInput {
 public:
  explicit SolveInput(const Shape& shape) : shape_(shape) {}

  /// The positions that these lines complete. An empty batch stands for the end of the input.
  std::vector<NumberedLine> read(std::span<const std::string> batch);

 private:
  SolveLine read_line(std::string_view line);

  Shape shape_;
  std::uint64_t lines_read_ = 0;
  bool last_had_score_ = false;
  /// The rows so far of a drawn board, and the number of its first line.
  std::string drawing_;
  std::uint64_t drawing_from_ = 0;
};

/// Reads lines in batches, so that several can be solved at once. A batch holds only lines that
/// have already arrived, because a program may be waiting for one line's answer before it sends the
/// next.
class LineBatches {
 public:
  /// A line of more than `longest` bytes is cut, as `LineSplitter` does.
  LineBatches(std::istream& in, std::size_t longest) : in_(in), splitter_(longest) {}

  /// Waits for one line, and returns it with all further whole lines that have arrived. The batch
  /// is empty at the end of the input.
  std::vector<std::string> next();

 private:
  std::istream& in_;
  LineSplitter splitter_;
};

}  // namespace connectn::client::analysis
