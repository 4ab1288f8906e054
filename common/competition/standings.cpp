#include "common/competition/standings.hpp"

#include <algorithm>
#include <utility>

namespace connectn::competition {
namespace {

void count_game(Score& score, int half_points) {
  score.wins += half_points == 2 ? 1 : 0;
  score.draws += half_points == 1 ? 1 : 0;
  score.losses += half_points == 0 ? 1 : 0;
}

std::pair<double, double> merit(const Score& score) { return {score.points(), score.tie_break}; }

}  // namespace

std::vector<Score> standings(std::span<const int> entrants, std::span<const GameResult> results) {
  if (entrants.empty()) return {};
  std::vector<Score> by_number(static_cast<std::size_t>(std::ranges::max(entrants)) + 1);
  const auto score_of = [&](int entrant) -> Score& {
    return by_number[static_cast<std::size_t>(entrant)];
  };
  for (const auto [starter, other, half_points] : results) {
    count_game(score_of(starter), half_points);
    count_game(score_of(other), 2 - half_points);
  }
  for (const auto [starter, other, half_points] : results) {
    score_of(starter).tie_break += score_of(other).points() * half_points / 2;
    score_of(other).tie_break += score_of(starter).points() * (2 - half_points) / 2;
  }

  std::vector<Score> ranked;
  for (const int entrant : entrants) ranked.emplace_back(score_of(entrant)).entrant = entrant;
  std::ranges::stable_sort(ranked, std::ranges::greater(), merit);
  for (std::size_t k = 1; k < ranked.size(); ++k) {
    const bool is_level = merit(ranked[k]) == merit(ranked[k - 1]);
    ranked[k].rank = is_level ? ranked[k - 1].rank : static_cast<int>(k) + 1;
  }
  return ranked;
}

}  // namespace connectn::competition
