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
std::vector<int> advantages(const ColumnEvaluations& first_moves) {
  int lowest = proven_advantage;
  int highest = -proven_advantage;
  for (const auto& evaluation : first_moves) {
    if (evaluation->proven()) continue;
    lowest = std::min(lowest, evaluation->estimate);
    highest = std::max(highest, evaluation->estimate);
  }
  const auto advantage = [&](const Evaluation& evaluation) {
    // A long win is the easiest to let slip, and one of unknown length is likely to be long.
    const int proven =
        evaluation.moves > 0 ? proven_advantage - evaluation.moves : proven_advantage / 2;
    switch (evaluation.outcome) {
      using enum Evaluation::Outcome;
      case win: return proven;
      case draw: return 0;
      case loss: return -proven;
      case unknown: return 2 * evaluation.estimate - lowest - highest;
    }
    std::unreachable();
  };
  std::vector<int> all;
  all.reserve(first_moves.size());
  for (const auto& evaluation : first_moves) all.push_back(advantage(*evaluation));
  return all;
}

}  // namespace

ColumnEvaluations first_move_evaluations(const Shape& shape, Analyst& analyst,
                                         const ShouldStop& should_stop) {
  return analyst.analyze(Board(shape), Seat::x, should_stop);
}

std::vector<int> fairest_columns(const ColumnEvaluations& first_moves) {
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

bool favours_swapping(const ColumnEvaluations& first_moves, int column) {
  return advantages(first_moves)[static_cast<std::size_t>(column)] > 0;
}

}  // namespace connectn::engine
