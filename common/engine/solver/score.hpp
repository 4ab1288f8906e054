#pragma once

#include "common/game/board.hpp"

namespace connectn::engine {

// A score is for the seat to move, with best play by both: 0 for a draw, and for a win 1 more
// than the moves that the winner would still have had. A loss is the negative of the other's win.

/// The score for a win by a move made when `pieces` are on a board of `cells`.
constexpr int winning_score(int cells, int pieces) { return (cells + 1 - pieces) / 2; }

/// What is known of a score, both ends included.
struct ScoreRange {
  int low = 0;
  int high = 0;

  /// Every score that a game in progress could have.
  static ScoreRange possible(const Board& board) {
    const int cells = board.shape().cells();
    return {-winning_score(cells, board.ply() + 1), winning_score(cells, board.ply())};
  }

  bool exact() const { return low == high; }
  /// Whether the range is narrow enough to say if the game is won, drawn or lost.
  bool decides_outcome() const { return low > 0 || high < 0 || exact(); }
  /// The same range as the other seat sees it.
  ScoreRange reversed() const { return {-high, -low}; }

  bool operator==(const ScoreRange&) const = default;
};

}  // namespace connectn::engine
