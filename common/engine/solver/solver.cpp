#include "common/engine/solver/solver.hpp"

#include <algorithm>
#include <cassert>

namespace connectn::engine {
namespace {

/// The next score to ask about, from `known.low` + 1 to `known.high`.
///
/// Asking for a quick win is cheap whatever the answer, as the search ends at that depth, so wide
/// ranges are worn down from both ends in growing steps. Slow wins are all expensive to ask about,
/// and the latest are the likeliest, so those are tried in turn from the draw outward.
int next_target(ScoreRange known, ScoreRange possible, Solver::Goal goal) {
  constexpr int quick_scores = 6;
  constexpr int slow_scores = 11;
  if (known.high < -known.low) return 1 - next_target(known.reversed(), possible.reversed(), goal);
  const int floor = std::max(known.low, 0);
  const int ruled_out = possible.high - known.high;
  const bool only_slow_left = ruled_out >= quick_scores && known.high <= slow_scores;
  if (goal == Solver::Goal::outcome || only_slow_left) return floor + 1;
  return std::max(known.high - 2 - ruled_out / 3, (floor + known.high) / 2 + 1);
}

}  // namespace

ScoreRange Solver::solve(const Board& board, Seat to_move, Effort& effort) {
  age_table();
  return narrow(board, to_move, ScoreRange::possible(board), Goal::exact_score, effort);
}

ScoreRange Solver::narrow(const Board& board, Seat to_move, ScoreRange known, Goal goal,
                          Effort& effort) {
  while (goal == Goal::outcome ? !known.decides_outcome() : !known.exact()) {
    const int target = next_target(known, ScoreRange::possible(board), goal);
    const auto verdict = prove(board, to_move, target, effort);
    if (!verdict) break;
    if (verdict->reached) {
      known.low = target;
    } else {
      known.high = target - 1;
    }
  }
  return known;
}

std::optional<Verdict> Solver::prove(const Board& board, Seat to_move, int target, Effort& effort) {
  assert(fits(board.shape()) && !board.winner() && !board.full());
  if (!prover_ || shape_ != board.shape()) {
    // The old table goes first, so that there are never two.
    prover_.reset();
    prover_ = make_prover(board.shape(), resources_);
    shape_ = board.shape();
  }
  return prover_->prove(board, to_move, target, effort);
}

void Solver::age_table() {
  if (prover_) prover_->age_table();
}

void Solver::clear_table() {
  if (prover_) prover_->clear_table();
}

}  // namespace connectn::engine
