#include "client/training/sharing.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/game/command_text.hpp"
#include "common/game/notation.hpp"

namespace connectn::client {

std::string command_for(const puzzle::Puzzle& puzzle) {
  return "connectn puzzle " + position_text(puzzle.moves, puzzle.shape) + shape_flags(puzzle.shape);
}

std::string sharing_text(const puzzle::Puzzle& puzzle) {
  const Shape& shape = puzzle.shape;
  const std::string board =
      shape == Shape{} ? "" : fmt::format("&rows={}&cols={}&n={}", shape.rows, shape.cols, shape.n);
  return fmt::format(
      "To share this puzzle:\n    {}\nOr, after the address of any server's page:\n"
      "    /puzzles?pos={}{}",
      command_for(puzzle), position_text(puzzle.moves, shape), board);
}

std::string json_text(const puzzle::Puzzle& puzzle) {
  return fmt::format(R"({{"rows":{},"cols":{},"n":{},"moves":[{}],"solution":{},"in":{}}})",
                     puzzle.shape.rows, puzzle.shape.cols, puzzle.shape.n,
                     fmt::join(puzzle.moves, ","), puzzle.solution, puzzle.in);
}

}  // namespace connectn::client
