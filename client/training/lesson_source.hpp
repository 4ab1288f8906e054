#pragma once

#include <cstddef>

#include "client/training/exercise.hpp"

namespace connectn::client {

/// The steps of the first lesson, in order.
class LessonSource final : public ExerciseSource {
 public:
  std::optional<NextExercise> take_next() override;
  std::string waiting_text() const override { return ""; }

 private:
  std::size_t taken_ = 0;
};

}  // namespace connectn::client
