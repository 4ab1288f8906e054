#pragma once

#include "common/engine/solver/word.hpp"
#include "common/game/board.hpp"

namespace connectn::engine {

/// A game in progress as the solver sees it: from the side of the seat to move, with the threats
/// of both already worked out. It is left uninitialised, as the search keeps arrays of them.
template <typename Word>
struct Position {
  Word own;
  Word filled;
  Word own_threats;
  Word their_threats;
  /// The playable cells after which the other seat cannot win at once.
  Word safe_moves;
  int ply;

  Word theirs() const { return own ^ filled; }
};

template <typename Grid, typename Word>
Word safe_moves(const Grid& grid, Word filled, Word their_threats) {
  const Word playable = grid.playable(filled);
  const Word to_block = playable & their_threats;
  const Word wanted = to_block != 0 ? to_block : playable;
  return without_lowest_bit(to_block) != 0 ? 0 : wanted & ~(their_threats >> 1);
}

template <typename Grid, typename Word = typename Grid::Word>
Position<Word> position_of(const Grid& grid, const Board& board, Seat to_move) {
  Word own = 0;
  Word filled = 0;
  for (int column = 0; column < grid.cols(); ++column) {
    for (int row = 0; row < board.height(column); ++row) {
      filled |= grid.bit({row, column});
      if (board.at({row, column}) == to_move) own |= grid.bit({row, column});
    }
  }
  const Word empty = grid.cells() & ~filled;
  const Word their_threats = grid.threats(own ^ filled, empty);
  return {own,
          filled,
          grid.threats(own, empty),
          their_threats,
          safe_moves(grid, filled, their_threats),
          board.ply()};
}

/// `move` is one playable cell, and does not win.
template <typename Grid, typename Word>
[[gnu::always_inline]] inline Position<Word> position_after(const Grid& grid,
                                                            const Position<Word>& position,
                                                            Word move) {
  const Word filled = position.filled | move;
  const Word movers_threats = grid.threats(position.own | move, grid.cells() & ~filled);
  return {position.theirs(),
          filled,
          position.their_threats & ~move,
          movers_threats,
          safe_moves(grid, filled, movers_threats),
          position.ply + 1};
}

}  // namespace connectn::engine
