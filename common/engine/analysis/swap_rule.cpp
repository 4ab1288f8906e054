#include "common/engine/analysis/swap_rule.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace connectn::engine {
namespace {

/// Beyond any estimate, however long the win takes.
constexpr int proven_advantage = 1'000'000;

/// For each column, how far its piece's owner is ahead. All estimates of one search lean the same
/// way, by who has the last move in it, so they count from the middle of their range.
std::vector<int> advantages(const ColumnWorths& first_moves) {
  int lowest = proven_advantage;
  int highest = -proven_advantage;
  for (const auto& worth : first_moves) {
    if (worth->proven()) continue;
    lowest = std::min(lowest, worth->estimate);
    highest = std::max(highest, worth->estimate);
  }
  const auto advantage = [&](const Worth& worth) {
    // A long win is the easiest to let slip, and one of unknown length is likely to be long.
    const int proven = worth.moves > 0 ? proven_advantage - worth.moves : proven_advantage / 2;
    switch (worth.outcome) {
      using enum Worth::Outcome;
      case win: return proven;
      case draw: return 0;
      case loss: return -proven;
      case unknown: return 2 * worth.estimate - lowest - highest;
    }
    std::unreachable();
  };
  std::vector<int> all;
  all.reserve(first_moves.size());
  for (const auto& worth : first_moves) all.push_back(advantage(*worth));
  return all;
}

}  // namespace

ColumnWorths first_move_worths(const Shape& shape, Analyst& analyst,
                               const ShouldStop& should_stop) {
  return analyst.analyze(Board(shape), Seat::x, should_stop);
}

std::vector<int> fairest_columns(const ColumnWorths& first_moves) {
  std::vector<int> unfairness = advantages(first_moves);
  for (std::size_t column = 0; column < unfairness.size(); ++column) {
    // A proven draw comes before a column that only looks even.
    unfairness[column] = std::abs(unfairness[column]) + (first_moves[column]->proven() ? 0 : 1);
  }
  const int least = std::ranges::min(unfairness);
  std::vector<int> columns;
  for (int column = 0; column < std::ssize(unfairness); ++column) {
    if (unfairness[static_cast<std::size_t>(column)] == least) columns.push_back(column);
  }
  return columns;
}

bool is_worth_swapping(const ColumnWorths& first_moves, int column) {
  return advantages(first_moves)[static_cast<std::size_t>(column)] > 0;
}

}  // namespace connectn::engine
