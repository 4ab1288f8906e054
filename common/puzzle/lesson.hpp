#pragma once

#include <string_view>
#include <vector>

#include "common/game/board.hpp"

namespace connectn::puzzle {

/// One position of the first lesson, with one move to find. X has moved first.
struct LessonStep {
  std::string_view title;
  /// The idea, and what to do.
  std::string_view text;
  Shape shape;
  std::vector<int> moves;
  /// Any of these columns is right.
  std::vector<int> answers;
  /// What to say after a right move, and after a wrong one.
  std::string_view praise;
  std::string_view hint;

  Board board() const { return replay_moves(shape, Seat::x, moves).value(); }
};

const std::vector<LessonStep>& first_lesson();

}  // namespace connectn::puzzle
