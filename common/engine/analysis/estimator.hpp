#pragma once

#include <cstddef>

#include "common/engine/analysis/analysis.hpp"
#include "common/engine/lookahead/lookahead.hpp"
#include "common/engine/search/effort.hpp"

namespace connectn::engine {

/// Evaluates every column by looking one ply further at a time, on a board of any size. What ends
/// within its horizon is proven; the rest is an estimate.
class Estimator {
 public:
  Estimator(const Board& board, Seat to_move, std::size_t memory_bytes);

  /// Goes on until it is finished or the effort runs out, and can be called again.
  void think(Effort& effort);

  bool finished() const;
  const ColumnEvaluations& evaluations() const { return evaluations_; }

 private:
  bool look_one_ply_further(Effort& effort);
  Evaluation judge(int column, int value, int depth);

  Lookahead lookahead_;
  int depth_done_ = 0;
  ColumnEvaluations evaluations_;
};

}  // namespace connectn::engine
