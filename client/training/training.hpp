#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "client/link/services.hpp"
#include "client/training/exercise.hpp"
#include "common/game/notation.hpp"

namespace connectn::client {

/// Puzzles without end. The first may be a particular one.
struct SolvePuzzles {
  Shape shape;
  /// Without one, the level follows the user's results.
  std::optional<int> level;
  std::uint64_t seed = 0;
  /// Begins with the puzzle of this day.
  std::optional<std::chrono::sys_days> day;
  /// Begins with the puzzle that this position is. Its board must have that `shape`.
  std::optional<ParsedPosition> position;
};

struct TakeLesson {};

/// The user's own mistakes, from their latest games.
struct RetryMistakes {
  std::string ca_file;
  /// Leaves out the mistakes whose position is not a puzzle, and gives the others as puzzles.
  bool only_puzzles = false;
};

/// What `connectn puzzle`, or its form in the menu, asks for.
using Training = std::variant<SolvePuzzles, TakeLesson, RetryMistakes>;

/// The day in UTC.
std::chrono::sys_days today();

std::unique_ptr<ExerciseSource> exercises_for(const Services& services, const Training& training);

}  // namespace connectn::client
