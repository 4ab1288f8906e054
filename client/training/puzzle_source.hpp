#pragma once

#include <optional>
#include <set>
#include <vector>

#include "client/review/background.hpp"
#include "client/training/training.hpp"

namespace connectn::client {

/// Makes puzzles in the background, and keeps the user's level.
class PuzzleSource final : public ExerciseSource {
 public:
  PuzzleSource(const Services& services, SolvePuzzles wanted);

  std::optional<NextExercise> take_next() override;
  std::string waiting_text() const override;
  void note_result(bool solved) override;

 private:
  void start_making();
  bool is_to_be_made_again(const puzzle::Puzzle& made);
  Exercise exercise_of(const puzzle::Puzzle& made) const;
  bool wants_particular_one() const { return wanted_.day || wanted_.position; }

  const PuzzleProgress& saved_progress_;
  /// What the next puzzle is to be.
  SolvePuzzles wanted_;
  puzzle::Progress progress_;
  /// The level of the latest puzzle, if its result counts for the user's own level.
  std::optional<int> counting_level_;
  std::set<std::vector<int>> positions_given_;
  int repeats_in_a_row_ = 0;
  std::optional<puzzle::PuzzleOrNone> made_;
  Background making_;
};

}  // namespace connectn::client
