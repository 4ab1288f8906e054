#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "client/game/game_session.hpp"
#include "client/platform/system/scheduler.hpp"
#include "client/review/background.hpp"
#include "common/engine/analysis/analysis.hpp"

namespace connectn::client {

/// A column to play or a swap, with the reason in `text`. With neither, `text` says why there is no
/// hint.
struct Hint {
  std::optional<int> column;
  std::string text;
  bool swap = false;
};

/// Finds hints for the player of a session, where the game allows them.
class HintFinder {
 public:
  HintFinder(Scheduler& scheduler, GameSession& session)
      : session_(session), searching_(scheduler) {}

  void ask();
  bool thinking() const { return fetching_ || searching_.busy(); }
  /// Returns a finished hint, and forgets it. A hint for a position that has since changed is
  /// dropped.
  std::optional<Hint> take_hint();

 private:
  void study(const proto::Record& record);
  void study_first_moves(const Board& board, Seat seat);
  void study_columns(const Board& board, Seat seat);

  GameSession& session_;
  bool fetching_ = false;
  std::int64_t revision_ = 0;
  std::optional<Hint> hint_;
  engine::Analyst analyst_;
  Background searching_;
};

}  // namespace connectn::client
