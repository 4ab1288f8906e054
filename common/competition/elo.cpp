#include "common/competition/elo.hpp"

#include <cmath>
#include <numbers>

namespace connectn::competition {

std::optional<EloDifference> elo_difference(const MatchScore& score) {
  if (score.wins == score.games() || score.losses == score.games()) return std::nullopt;
  constexpr double deviations_for_95_percent = 1.959964;
  const double share = score.share();
  const double variance = (score.wins + score.draws / 4.0) / score.games() - share * share;
  const double share_error = deviations_for_95_percent * std::sqrt(variance / score.games());
  // The slope of the Elo curve converts the error, which so stays finite for a lopsided score.
  const double slope = 400 / (std::numbers::ln10 * share * (1 - share));
  return EloDifference{400 * std::log10(share / (1 - share)), slope * share_error};
}

}  // namespace connectn::competition
