#pragma once

#include "common/engine/search/effort.hpp"
#include "common/engine/solver/position.hpp"

namespace connectn::engine {

// The last few plies before a target's deadline. Trying every move there takes less time than
// ordering the moves and looking them up would save.
//
// Each function returns one move, or zero if there is none. The seat to move cannot win at once,
// and the board has room for all the moves that the function looks at, the winning one included.

/// A move after which the seat wins with its next one, whatever the reply.
template <typename Grid, typename Word>
Word move_that_wins_in_2(const Grid& grid, const Position<Word>& position) {
  for (Word moves = position.safe_moves; moves != 0; moves = without_lowest_bit(moves)) {
    const Word move = lowest_bit(moves);
    if (position_after(grid, position, move).safe_moves == 0) return move;
  }
  return 0;
}

/// A move after which the other seat has no win in 1 or 2.
template <typename Grid, typename Word>
Word move_that_stops_wins_in_2(const Grid& grid, const Position<Word>& position) {
  Word refutation = 0;
  for (Word moves = position.safe_moves; moves != 0;) {
    // Taking the cell that beat the move before is the likeliest cure.
    const Word move = (moves & refutation) != 0 ? refutation : lowest_bit(moves);
    refutation = move_that_wins_in_2(grid, position_after(grid, position, move));
    if (refutation == 0) return move;
    moves ^= move;
  }
  return 0;
}

/// A move that wins in 3 or sooner. Each one tried counts as a node, and the result is also zero
/// if the effort runs out.
template <typename Grid, typename Word>
Word move_that_wins_in_3(const Grid& grid, const Position<Word>& position, Effort& effort) {
  for (Word moves = position.safe_moves; moves != 0; moves = without_lowest_bit(moves)) {
    if (!effort.spend(1)) return 0;
    const Word move = lowest_bit(moves);
    if (move_that_stops_wins_in_2(grid, position_after(grid, position, move)) == 0) return move;
  }
  return 0;
}

}  // namespace connectn::engine
