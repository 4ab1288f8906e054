#pragma once

#include <array>
#include <cstddef>
#include <cstdlib>

#include "common/engine/solver/position.hpp"

namespace connectn::engine {

/// What counts for or against trying a move first. A weight cannot change an answer, only the
/// number of nodes searched; docs/engine.md says how the weights were tuned.
struct OrderWeights {
  /// For each of the mover's threats, once the move is made.
  int threat;
  /// More for one that falls to the mover if the other columns fill up.
  int zugzwang_threat;
  /// Less for one on top of a threat of the other seat's.
  int undercut_threat;
  /// For two threats on top of each other.
  int stacked_threats;
  /// For a threat that must be blocked at once, and so is spent.
  int spent_threat;
  /// For playing under a threat of the mover's own.
  int wasted_threat;
  /// For each threat just above a playable cell, which closes that column to the other seat.
  int closing_threat;
  /// More if it is this move's own column that is closed.
  int closed_column;
  /// For playing three cells under a threat of the mover's own.
  int approached_threat;
  /// For each safe reply that the other seat has.
  int reply;
  /// For playing on a piece of the mover's own, with room to finish an upright line.
  int stack;
  /// For playing on the other seat's last piece.
  int follow_up;
  /// For the killer move.
  int killer;
  /// For each line through the cell that the mover can still make, and more if it is begun.
  int own_line;
  int own_begun_line;
  /// For each begun line that the move takes from the other seat.
  int their_begun_line;
  /// For each begun line of the other seat's through the cell above.
  int their_line_above;
  /// For each half column away from the middle.
  int off_centre;
};

inline constexpr OrderWeights playing_to_win{28,  3,  -40, 63, -33, -145, 12, 29, 22,
                                             -23, 19, 15,  19, 2,   9,    2,  2,  -3};
inline constexpr OrderWeights playing_to_hold{55,  26, -52, 13, 12, -61, 15, 21, 38,
                                              -19, 13, 13,  16, 7,  6,   15, 2,  -4};

/// Guesses which of a position's moves is the likeliest to end its search.
///
/// Each line that crosses columns has one bit of a word, from the bottom of the board up. Where a
/// board has more such lines than that, the guess leaves out the highest, which matter least.
template <typename Grid>
class MoveOrder {
 public:
  using Word = typename Grid::Word;

  /// What the guess knows of a node besides its position.
  struct Context {
    /// The lines in which the seat to move has a piece, and those in which the other seat has.
    Word own_lines;
    Word their_lines;
    /// Zero at the root.
    Word last_move;
    /// The move that last settled a node at the same ply, or zero.
    Word killer;
  };

  explicit MoveOrder(const Grid& grid) : grid_(grid) {
    Word line = 1;
    for (int row = 0; row < grid.rows(); ++row) {
      for (int column = 0; column < grid.cols(); ++column) {
        const Word cell = grid.bit({row, column});
        Square& square = squares_[index_of(cell)];
        square.off_centre = std::abs(2 * column + 1 - grid.cols());
        if (row - 1 + grid.n() <= grid.rows()) square.stack_base = cell >> 1;
        for (std::size_t direction = 0; direction < Grid::upward; ++direction) {
          if ((grid.lines_within(grid.cells(), direction) & cell) == 0) continue;
          for (int k = 0; k < grid.n(); ++k) {
            squares_[index_of(cell << (k * grid.step(direction)))].lines |= line;
          }
          all_lines_ |= line;
          line <<= 1;
        }
      }
    }
  }

  Context root_context(const Position<Word>& position) const {
    return {lines_through(position.own), lines_through(position.theirs()), 0, 0};
  }

  /// Makes `child` follow from `parent` by a move. It keeps its killer.
  void advance(const Context& parent, Word move, Context& child) const {
    child.own_lines = parent.their_lines;
    child.their_lines = parent.own_lines | squares_[index_of(move)].lines;
    child.last_move = move;
  }

  /// Whether these are all the lines that have a bit.
  bool are_all(Word lines) const { return lines == all_lines_; }

  /// The move with the greatest score is tried first.
  template <const OrderWeights& Weights>
  [[gnu::always_inline]] int move_score(const Position<Word>& before, const Position<Word>& after,
                                        const Context& context) const {
    const Word move = before.filled ^ after.filled;
    const Square& square = squares_[index_of(move)];
    const Square& above = squares_[index_of(move) + 1];
    const Word playable = grid_.playable(after.filled);
    const Word threats = after.their_threats;
    const Word undercut = threats & (after.own_threats << 1);
    const Word spent = threats & playable;
    const bool gets_even_rows = (grid_.cell_count() - grid_.rows() - before.ply) % 2 == 0;
    const Word own_rows = gets_even_rows ? grid_.even_rows() : ~grid_.even_rows();
    const Word own_lines = square.lines & ~context.their_lines;
    const Word their_lines = context.their_lines & ~context.own_lines;

    return Weights.threat * count_bits(threats) +
           Weights.zugzwang_threat * count_bits(threats & own_rows & ~undercut & ~spent) +
           Weights.undercut_threat * count_bits(undercut) +
           Weights.stacked_threats * any(threats & (threats >> 1)) +
           Weights.spent_threat * any(spent) +
           Weights.wasted_threat * any(before.own_threats & (move << 1)) +
           Weights.closing_threat * count_bits(threats & (playable << 1)) +
           Weights.closed_column * any(threats & (move << 2)) +
           Weights.approached_threat * any(threats & (move << 3)) +
           Weights.reply * count_bits(after.safe_moves) +
           Weights.stack * any(before.own & square.stack_base) +
           Weights.follow_up * any(move & (context.last_move << 1)) +
           Weights.killer * any(move & context.killer) + Weights.own_line * count_bits(own_lines) +
           Weights.own_begun_line * count_bits(own_lines & context.own_lines) +
           Weights.their_begun_line * count_bits(their_lines & square.lines) +
           Weights.their_line_above * count_bits(their_lines & above.lines) +
           Weights.off_centre * square.off_centre;
  }

 private:
  struct Square {
    /// The lines through this cell.
    Word lines = 0;
    /// The cell below, if an upright line can start there.
    Word stack_base = 0;
    int off_centre = 0;
  };

  static int any(Word word) { return word != 0 ? 1 : 0; }
  static std::size_t index_of(Word cells) { return static_cast<std::size_t>(lowest_index(cells)); }

  Word lines_through(Word cells) const {
    Word lines = 0;
    for (; cells != 0; cells = without_lowest_bit(cells)) lines |= squares_[index_of(cells)].lines;
    return lines;
  }

  Grid grid_;
  Word all_lines_ = 0;
  std::array<Square, word_bits<Word>> squares_{};
};

}  // namespace connectn::engine
