#pragma once

#include <cstddef>
#include <expected>
#include <optional>
#include <string>
#include <string_view>

#include "common/game/board.hpp"

namespace connectn::client::analysis {

/// In bytes. Any position that the solver takes is far shorter.
inline constexpr std::size_t longest_solve_line = 4096;

struct WrittenPosition {
  /// One word, for the answer to begin with.
  std::string text;
  Board board;
  /// The number after the position, if it could also be the next move. It is then a score only if
  /// it is the right one.
  std::optional<int> doubtful_score;
};

/// Why a line is refused whose second word could be a score or a move.
std::string move_or_score_text(std::string_view position, std::string_view number);

/// A position to solve, or why the line is refused.
using SolveLine = std::expected<WrittenPosition, std::string>;

/// Reads the lines of `solve`'s input, in order. Each is a position, or `POSITION SCORE` as in
/// `solve`'s own output and in Pascal Pons's test sets. A line such as `7 2` could be either. It is
/// refused unless the line before it had a score.
class SolveInput {
 public:
  explicit SolveInput(const Shape& shape) : shape_(shape) {}

  /// Nothing for a blank line.
  std::optional<SolveLine> read(std::string_view line);

 private:
  Shape shape_;
  bool last_had_score_ = false;
};

}  // namespace connectn::client::analysis
