#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "client/review/game_review.hpp"
#include "client/training/exercise.hpp"

namespace connectn::client {

/// "Try again" at a turning point of a game. The task says what the move did, but not what would
/// have been better.
Exercise exercise_at(const proto::Record& game, const engine::TurningPoint& point,
                     std::string title);

/// The turning points of one game, in order.
class GameMistakes final : public ExerciseSource {
 public:
  /// Reviews the game first.
  GameMistakes(Scheduler& scheduler, proto::Record game)
      : game_(std::move(game)),
        own_review_(std::in_place, scheduler, game_),
        review_(*own_review_) {}
  /// Waits for a review that is under way, which must outlive this source.
  GameMistakes(proto::Record game, const GameReview& review)
      : game_(std::move(game)), review_(review) {}

  std::optional<NextExercise> take_next() override;
  std::string waiting_text() const override;
  std::optional<int> percent_done() const override { return review_.findings().percent_done; }

 private:
  proto::Record game_;
  std::optional<GameReview> own_review_;
  const GameReview& review_;
  std::size_t taken_ = 0;
};

}  // namespace connectn::client
