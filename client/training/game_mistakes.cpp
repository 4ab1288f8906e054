#include "client/training/game_mistakes.hpp"

#include <fmt/format.h>

#include "common/engine/analysis/review_wording.hpp"
#include "proto/text/wording.hpp"

namespace connectn::client {

Exercise exercise_at(const proto::Record& game, const engine::TurningPoint& point,
                     std::string title) {
  return {.title = std::move(title),
          .task = fmt::format(
              "In move {}, {} ({}) played column {}. That {}{}. Find a better move.", point.ply + 1,
              proto::name_of(game.players, point.seat), letter(point.seat), point.played + 1,
              engine::label(point), point.proven() ? "" : ", by estimate"),
          .shape = game.shape,
          .first = game.first,
          .moves = {game.moves.begin(), game.moves.begin() + point.ply},
          .goal = point};
}

std::optional<NextExercise> GameMistakes::take_next() {
  if (!review_.has_studied_all()) return std::nullopt;
  const auto& points = review_.findings().review->turning_points;
  if (taken_ == points.size()) {
    return std::unexpected(NoMoreExercises{points.empty()
                                               ? "The review found no move to try again."
                                               : "That was the last move to try again."});
  }
  const engine::TurningPoint& point = points[taken_++];
  return exercise_at(game_, point, fmt::format("Try again, {} of {}", taken_, points.size()));
}

std::string GameMistakes::waiting_text() const {
  return "Looking for the moves that decided the game...";
}

}  // namespace connectn::client
