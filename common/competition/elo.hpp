#pragma once

#include <optional>

namespace connectn::competition {

/// How one side of a match has done.
struct MatchScore {
  int wins = 0;
  int draws = 0;
  int losses = 0;

  int games() const { return wins + draws + losses; }
  /// From 0 to 1, with a draw as half a win. There must have been a game.
  double share() const { return (wins + draws / 2.0) / games(); }
};

/// How much stronger that side is.
struct EloDifference {
  double elo = 0;
  /// Half the width of the 95% confidence interval.
  double error = 0;
};

/// Nothing without a game, and after a clean sweep, which fits any large difference.
std::optional<EloDifference> elo_difference(const MatchScore& score);

}  // namespace connectn::competition
