#pragma once

#include <vector>

#include "common/engine/analysis/analysis.hpp"

/// Under the swap rule the second player chooses sides, so the best first move is the most even.
namespace connectn::engine {

/// Evaluates each first move for whoever ends up owning its piece.
ColumnEvaluations first_move_evaluations(const Shape& shape, Analyst& analyst,
                                         const ShouldStop& should_stop);

/// The first moves that leave the second player least to gain by either choice. Never empty.
std::vector<int> fairest_columns(const ColumnEvaluations& first_moves);

/// Whether the owner of a first piece in that column has the better game.
bool favours_swapping(const ColumnEvaluations& first_moves, int column);

}  // namespace connectn::engine
