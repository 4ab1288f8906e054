#pragma once

#include <expected>
#include <optional>
#include <string>
#include <vector>

#include "client/game/local_session.hpp"
#include "client/review/game_review.hpp"

namespace connectn::client {

/// A place in a recorded game, and the variation that is being tried from there. Both front ends
/// step through games with it.
class AnalysisBoard {
 public:
  /// Starts at the empty board.
  AnalysisBoard(Scheduler& scheduler, proto::Record game);

  const proto::Record& game() const { return game_; }
  int last_ply() const { return static_cast<int>(game_.moves.size()); }
  /// How many of the game's own moves are on the board.
  int ply() const { return ply_; }
  /// The columns that follow those.
  const std::vector<int>& tried() const { return tried_; }
  /// The game, or else the variation as a game of its own.
  proto::Record line() const;
  /// How many moves of `line` are on the board.
  int line_ply() const { return ply_ + static_cast<int>(tried_.size()); }

  /// Nothing while the game is not open to analysis.
  const GameReview* review() const { return review_ ? &*review_ : nullptr; }
  /// For the position on show; empty if nothing is known.
  engine::ColumnWorths worths() const;

  /// Drops the variation.
  void go_to(int ply);
  /// Where the game was decided, or else where it stands.
  void go_to_last_decision() { go_to(last_ply() - (game_.result ? 1 : 0)); }
  void step_back();
  /// In a variation it plays the best column, once one is known.
  void step_on();
  /// The game's own next move starts no variation.
  std::expected<void, std::string> try_move(int column);
  PracticeGame play_on(int level) const;

 private:
  void refocus();

  proto::Record game_;
  int ply_ = 0;
  std::vector<int> tried_;
  std::optional<GameReview> review_;
};

}  // namespace connectn::client
