#pragma once

#include <array>
#include <cstddef>
#include <cstdlib>

#include "common/engine/solver/position.hpp"

namespace connectn::engine {

/// What counts for or against trying a move first. A weight cannot change an answer, only the
/// number of nodes searched. The weights were tuned one at a time, until that number stopped
/// falling.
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
  /// For playing two cells under anybody's threat, which leaves the column to one seat.
  int closed_column;
  /// For each safe reply that the other seat has.
  int reply;
  /// For each line through the cell that the mover can still make, and more if it is begun.
  int own_line;
  int own_begun_line;
  /// The same for the lines that the move takes from the other seat.
  int their_line;
  int their_begun_line;
  /// For each half column away from the middle.
  int off_centre;
};

inline constexpr OrderWeights playing_to_win{16, 32, -32, 16, -32, -80, 0, -16, 0, 4, 0, 0, -2};
inline constexpr OrderWeights playing_to_hold{64, 16, -64, 0, 0, -16, 16, -12, 4, 4, 2, 12, -4};

/// Guesses which of a position's moves is the likeliest to end its search.
template <typename Grid>
class MoveOrder {
 public:
  using Word = typename Grid::Word;
  /// Line starts for each direction that crosses columns.
  using Lines = std::array<Word, Grid::upward>;

  /// What all the moves of one position have in common.
  struct Survey {
    Lines own;
    Lines theirs;
    Lines untouched;
  };

  explicit MoveOrder(const Grid& grid) : grid_(grid) {
    for (Word cells = grid.cells(); cells != 0; cells = without_lowest_bit(cells)) {
      const int index = lowest_index(cells);
      Square& square = squares_[static_cast<std::size_t>(index)];
      square.off_centre = std::abs(2 * grid.cell_at(index).column + 1 - grid.cols());
      for (std::size_t direction = 0; direction < Grid::upward; ++direction) {
        for (int k = 0; k < grid.n() && k * grid.step(direction) <= index; ++k) {
          square.lines[direction] |= lowest_bit(cells) >> (k * grid.step(direction));
        }
      }
    }
  }

  Survey survey(const Position<Word>& position) const {
    const auto lines_within = [&](Word area) {
      return Lines{grid_.lines_within(area, 0), grid_.lines_within(area, 1),
                   grid_.lines_within(area, 2)};
    };
    return {lines_within(grid_.cells() & ~position.theirs()),
            lines_within(grid_.cells() & ~position.own),
            lines_within(grid_.cells() & ~position.filled)};
  }

  /// The move with the greatest score is tried first.
  template <const OrderWeights& Weights>
  int move_score(const Position<Word>& before, const Position<Word>& after,
                 const Survey& survey) const {
    const Word move = before.filled ^ after.filled;
    const Square& square = squares_[static_cast<std::size_t>(lowest_index(move))];
    const Word threats = after.their_threats;
    const Word undercut = threats & (after.own_threats << 1);
    const Word spent = threats & grid_.playable(after.filled);
    const bool gets_even_rows = (grid_.cell_count() - grid_.rows() - before.ply) % 2 == 0;
    const Word own_rows = gets_even_rows ? grid_.even_rows() : ~grid_.even_rows();

    int total = Weights.threat * count_bits(threats) +
                Weights.zugzwang_threat * count_bits(threats & own_rows & ~undercut & ~spent) +
                Weights.undercut_threat * count_bits(undercut) +
                Weights.stacked_threats * any(threats & (threats >> 1)) +
                Weights.spent_threat * any(spent) +
                Weights.wasted_threat * any(before.own_threats & (move << 1)) +
                Weights.closed_column * any((threats | after.own_threats) & (move << 2)) +
                Weights.reply * count_bits(after.safe_moves) +
                Weights.off_centre * square.off_centre;
#pragma GCC unroll 3
    for (std::size_t direction = 0; direction < Grid::upward; ++direction) {
      const Word own = survey.own[direction] & square.lines[direction];
      const Word theirs = survey.theirs[direction] & square.lines[direction];
      const Word begun = ~survey.untouched[direction];
      total += Weights.own_line * count_bits(own) +
               Weights.own_begun_line * count_bits(own & begun) +
               Weights.their_line * count_bits(theirs) +
               Weights.their_begun_line * count_bits(theirs & begun);
    }
    return total;
  }

 private:
  struct Square {
    /// Where a line through this cell would start.
    Lines lines{};
    int off_centre = 0;
  };

  static int any(Word word) { return word != 0 ? 1 : 0; }

  Grid grid_;
  std::array<Square, word_bits<Word>> squares_{};
};

}  // namespace connectn::engine
