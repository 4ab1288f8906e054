#pragma once

#include <atomic>
#include <deque>
#include <optional>
#include <vector>

#include "client/players/game_list.hpp"
#include "client/review/background.hpp"
#include "client/training/training.hpp"

namespace connectn::client {

/// The user's turning points in their latest games, on servers and local. The newest game comes
/// first, and the next one is reviewed while the user is at the last mistake of the one before.
class OwnMistakes final : public ExerciseSource {
 public:
  static constexpr int most_games = 20;

  OwnMistakes(const Services& services, const RetryMistakes& wanted);

  std::optional<NextExercise> take_next() override;
  std::string waiting_text() const override;
  std::optional<int> percent_done() const override {
    return reviewing_.busy() ? std::optional(percent_reviewed_.load()) : std::nullopt;
  }

 private:
  void report_servers();
  std::optional<GameSummary> next_game() const;
  void begin_game(const GameSummary& game);
  void take_fetched_game();
  void review(const proto::Record& record);
  NoMoreExercises ending() const;

  Services services_;
  bool only_puzzles_;
  GameList list_;
  bool has_reported_servers_ = false;
  /// A server that is slow to answer holds the local games up only until this timer has run.
  Subscription patience_;
  /// The last of these is the game that is being looked at.
  std::vector<GameSummary> games_begun_;
  std::optional<Query<proto::Record>> fetch_;
  std::deque<Exercise> found_;
  bool has_found_any_ = false;
  /// The review's thread writes this.
  std::atomic<int> percent_reviewed_ = 0;
  Background reviewing_;
};

}  // namespace connectn::client
