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
};

/// A position to solve, or why the line is refused.
using SolveLine = std::expected<WrittenPosition, std::string>;

/// Reads the lines of `solve`'s input, in order. Each is a position, or `POSITION SCORE` as in
/// `solve`'s own output and in Pascal Pons's test sets. A line such as `7 2` could be either. It is
/// a position and its score where the line before it had a score, and is refused elsewhere.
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
