#include "client/training/training.hpp"

#include "client/training/lesson_source.hpp"
#include "client/training/own_mistakes.hpp"
#include "client/training/puzzle_source.hpp"

namespace connectn::client {

std::chrono::sys_days today() {
  return std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now());
}

std::unique_ptr<ExerciseSource> exercises_for(const Services& services, const Training& training) {
  if (const auto* puzzles = std::get_if<SolvePuzzles>(&training)) {
    return std::make_unique<PuzzleSource>(services, *puzzles);
  }
  if (const auto* mistakes = std::get_if<RetryMistakes>(&training)) {
    return std::make_unique<OwnMistakes>(services, *mistakes);
  }
  return std::make_unique<LessonSource>();
}

}  // namespace connectn::client
