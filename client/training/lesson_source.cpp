#include "client/training/lesson_source.hpp"

#include <fmt/format.h>

namespace connectn::client {

std::optional<NextExercise> LessonSource::take_next() {
  const std::vector<puzzle::LessonStep>& steps = puzzle::first_lesson();
  if (taken_ == steps.size()) {
    return std::unexpected(
        NoMoreExercises{"That was the lesson. To practise it, choose Puzzles in the menu, or run: "
                        "connectn puzzle"});
  }
  const puzzle::LessonStep& step = steps[taken_++];
  return Exercise{.title = fmt::format("Lesson {} of {}: {}", taken_, steps.size(), step.title),
                  .task = std::string(step.text),
                  .shape = step.shape,
                  .moves = step.moves,
                  .goal = step};
}

}  // namespace connectn::client
