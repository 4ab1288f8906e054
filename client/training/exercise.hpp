#pragma once

#include <expected>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "common/engine/analysis/review.hpp"
#include "common/puzzle/lesson.hpp"
#include "common/puzzle/puzzle.hpp"

namespace connectn::client {

/// A position in which the user is to find a move.
struct Exercise {
  /// Such as "Puzzle, level 2".
  std::string title;
  /// What to do, in whole sentences. A puzzle needs none, as its task is always to win.
  std::string task;
  Shape shape;
  /// Only the colours on show depend on this. To the judges, X has always moved first.
  Seat first = Seat::x;
  std::vector<int> moves;
  /// What a move is judged by.
  std::variant<puzzle::Puzzle, engine::TurningPoint, puzzle::LessonStep> goal;

  Seat seat() const { return connectn::mover_at(static_cast<int>(moves.size()), first); }
};

/// Why a source has no further exercise.
struct NoMoreExercises {
  std::string text;
  /// What was asked for cannot be had, as opposed to having come to its end.
  bool is_failure = false;
};

using NextExercise = std::expected<Exercise, NoMoreExercises>;

/// Supplies one exercise after another, without ever blocking the loop.
class ExerciseSource {
 public:
  ExerciseSource() = default;
  ExerciseSource(const ExerciseSource&) = delete;
  ExerciseSource& operator=(const ExerciseSource&) = delete;
  virtual ~ExerciseSource() = default;

  /// Nothing while the next one is being worked out. Ask again whenever the loop has woken.
  virtual std::optional<NextExercise> take_next() = 0;
  /// What is being worked out, such as "Making a puzzle...".
  virtual std::string waiting_text() const = 0;
  /// How far that has come, from 0 to 100, if it can be told.
  virtual std::optional<int> percent_done() const { return std::nullopt; }
  /// Hears whether the latest exercise was solved without a wrong move. A skipped one has no
  /// result.
  virtual void note_result(bool /*solved*/) {}

  /// Sentences for the user that have come up since the last call, such as a change of level.
  std::vector<std::string> take_news() { return std::exchange(news_, {}); }

 protected:
  void tell(std::string text) { news_.push_back(std::move(text)); }

 private:
  std::vector<std::string> news_;
};

}  // namespace connectn::client
