#pragma once

#include <span>
#include <vector>

namespace connectn::competition {

/// A game between two entrants, who are numbered from 0.
struct GameResult {
  /// Who had the first move, or would have had it.
  int starter = 0;
  int other = 0;
  /// 2 for a win, 1 for a draw and 0 for a loss.
  int starters_half_points = 0;

  bool operator==(const GameResult&) const = default;
};

struct Score {
  int entrant = 0;
  /// Ranks count from 1. Entrants who are level on points and tie-break share a rank.
  int rank = 1;
  int wins = 0;
  int draws = 0;
  int losses = 0;
  /// Sonneborn-Berger: the points of every beaten opponent, and half of those of every drawn one.
  double tie_break = 0;

  double points() const { return wins + (draws / 2.0); }
};

/// The scores of these entrants, best first. Every entrant in `results` must be among them.
std::vector<Score> standings(std::span<const int> entrants, std::span<const GameResult> results);

}  // namespace connectn::competition
