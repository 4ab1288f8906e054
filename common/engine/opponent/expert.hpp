#pragma once

#include <cstddef>

#include "common/engine/lookahead/deepening.hpp"
#include "common/engine/search/effort.hpp"
#include "common/engine/solver/solver.hpp"
#include "common/game/board.hpp"

namespace connectn::engine {

/// Plays as well as it can: from the book or the opening scores; else a column that the solver
/// proves to win or, failing that, to draw; else the one that looks best. `deepening` is set up for
/// the same position.
int experts_column(const Board& board, Seat seat, Deepening& deepening, Solver& solver,
                   std::size_t tree_bytes, SeededRandom& random, Effort& effort);

}  // namespace connectn::engine
