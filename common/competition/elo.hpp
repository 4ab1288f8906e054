#pragma once

#include <optional>

namespace connectn::competition {

/// How one side of a match has done.
struct MatchScore {
  int wins = 0;
  int draws = 0;
  int losses = 0;

  int games() const { return wins + draws + losses; }
  /// The share of the points, from 0 to 1, with a draw as half a win. There must have been a game.
  double share() const { return (wins + draws / 2.0) / games(); }
};

/// How much stronger one side of a match is than the other.
struct EloDifference {
  double elo = 0;
  /// Half the width of the 95% confidence interval.
  double error = 0;
};

/// There is no estimate without a game, nor after a clean sweep, which any large difference fits.
std::optional<EloDifference> elo_difference(const MatchScore& score);

}  // namespace connectn::competition
