#pragma once

#include <functional>
#include <memory>
#include <string_view>
#include <variant>

#include "client/game/game_session.hpp"
#include "client/plain/pages/plain_page.hpp"
#include "client/platform/console/console.hpp"
#include "client/review/game_review.hpp"

namespace connectn::client {

/// What the user hears on asking for something while an earlier request is on its way.
inline constexpr std::string_view one_at_a_time = "The server has yet to answer.";

/// What the user starts after a game: its analysis, or a page that has the console while the game
/// goes on being followed. Starting one of them ends the one before.
class PlainAftermath {
 public:
  PlainAftermath(Scheduler& scheduler, GameSession& game, Console& console)
      : scheduler_(scheduler), game_(game), console_(console) {}

  void start_analysis();
  void start_replay(bool wants_board);
  /// Opens a practice game from just before the move that lost.
  void start_retry(bool wants_board);
  /// Opens the trainer on the game's deciding moves.
  void start_mistakes(bool wants_board);
  void end() { activity_ = std::monostate(); }

  bool is_analyzing() const { return std::holds_alternative<Analysis>(activity_); }
  /// Prints the verdict and ends the analysis, if the search has finished.
  void report_analysis();
  /// The page that has the console, or null.
  PlainPage* page() const;

 private:
  struct Analysis {
    proto::Record game;
    std::unique_ptr<GameReview> review;
  };

  /// Fetches the finished game's record for `start`, or tells the user why there is none.
  void with_record(std::function<void(const proto::Record&)> start);

  Scheduler& scheduler_;
  GameSession& game_;
  Console& console_;
  std::variant<std::monostate, Analysis, std::unique_ptr<PlainPage>> activity_;
};

}  // namespace connectn::client
