#pragma once

#include <cstdint>
#include <expected>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/review/background.hpp"
#include "client/training/exercise.hpp"
#include "common/puzzle/attempt.hpp"
#include "proto/messages/message.hpp"

namespace connectn::client {

/// Leads the user through a source's exercises. Both front ends show it, and common/puzzle judges
/// every move, in the background.
class Trainer {
 public:
  enum class Phase : std::uint8_t {
    /// The source is working out the next exercise.
    preparing,
    /// The user is to move.
    asking,
    /// A move is being judged, or the solution worked out.
    judging,
    /// The move was wrong, and the `line` goes on with its refutation.
    refuted,
    solved,
    /// The `line` goes on with the solution.
    revealed,
    /// The source has no more, and `ending` says why.
    ended,
  };

  Trainer(Scheduler& scheduler, std::unique_ptr<ExerciseSource> source)
      : source_(std::move(source)), judging_(scheduler) {}

  /// Call this whenever the loop has woken.
  void update();

  Phase phase() const { return phase_; }
  bool is_busy() const { return phase_ == Phase::preparing || phase_ == Phase::judging; }
  bool is_done() const { return phase_ == Phase::solved || phase_ == Phase::revealed; }
  /// How many exercises have begun. There is an `exercise` from the first on.
  int exercises_begun() const { return exercises_begun_; }
  const Exercise& exercise() const { return *exercise_; }
  /// Null unless the exercise is a puzzle.
  const puzzle::Puzzle* current_puzzle() const {
    return exercise_ ? std::get_if<puzzle::Puzzle>(&exercise_->goal) : nullptr;
  }
  const NoMoreExercises& ending() const { return ending_; }
  std::string waiting_text() const { return source_->waiting_text(); }
  std::optional<int> percent_done() const { return source_->percent_done(); }
  std::vector<std::string> take_news() { return source_->take_news(); }

  /// The columns on show, from the empty board on.
  const std::vector<int>& line() const { return line_; }
  /// How many of them stand: the exercise's own, and the right moves since with their replies.
  int standing_plies() const { return standing_plies_; }
  /// The position after so many columns of the `line`.
  proto::State state_after(int ply) const;
  /// What has been said of the latest move, or of the solution; empty at first.
  const std::string& comment() const { return comment_; }
  /// What to do now. In a puzzle, this counts the moves down.
  std::string task() const;

  /// Tries a column while `asking`. The error says why it is no move at all, which costs nothing.
  std::expected<void, std::string> play(int column);
  /// Takes a refuted move back.
  void retry();
  /// Shows the solution from where the user stands, which counts as a miss.
  void reveal();
  /// Goes on to the next exercise, whether or not this one is done.
  void next();

 private:
  Board standing_board() const;
  void take_verdict(const puzzle::VerdictOrNone& verdict);
  void show_solution(const std::vector<int>& columns, std::string comment);
  void reveal_winning_line();
  void note_result(bool solved);

  std::unique_ptr<ExerciseSource> source_;
  Phase phase_ = Phase::preparing;
  int exercises_begun_ = 0;
  std::optional<Exercise> exercise_;
  NoMoreExercises ending_;
  std::vector<int> line_;
  int standing_plies_ = 0;
  /// In a puzzle, how many moves the user has left for the win.
  int moves_left_ = 0;
  bool has_result_ = false;
  std::string comment_;
  Background judging_;
};

}  // namespace connectn::client
