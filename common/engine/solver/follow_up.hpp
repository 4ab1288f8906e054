#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "common/engine/solver/position.hpp"
#include "common/engine/solver/score.hpp"

namespace connectn::engine {

/// Proves bounds without searching, from a strategy that needs no thought. The seat that has
/// just moved, the follower, answers every move of the other, the leader, on top of it.
///
/// That works in a column with an even number of free cells, and in one where it brings the
/// follower to a threat of its own. The other columns, if their number is even, are paired off
/// from left to right: when the leader takes the lowest free cell of one, the follower takes
/// that of its partner, and both are even from then on. (These are the Claimeven, Baseinverse
/// and Aftereven rules of Victor Allis.) So it is known in advance who can get each cell, and
/// all that is left is to look for lines.
///
/// One column may go without a partner if the leader cannot fill it before its last move that
/// counts, as the follower then never lacks a cell to answer in.
template <typename Grid>
class FollowUp {
 public:
  using Word = typename Grid::Word;

  explicit FollowUp(const Grid& grid) : grid_(grid) {
    for (std::size_t direction = 0; direction < Grid::directions; ++direction) {
      for (Word starts = grid.lines_within(grid.cells(), direction); starts != 0;
           starts = without_lowest_bit(starts)) {
        const int start = lowest_index(starts);
        Line& line = lines_[direction][static_cast<std::size_t>(start)];
        for (int k = 0; k < grid.n(); ++k) {
          const Cell cell = grid.cell_at(start + k * grid.step(direction));
          line.cells |= grid.bit(cell);
          line.support |= (grid.bit(cell) << 1) - grid.bit({0, cell.column});
        }
      }
    }
  }

  /// Whether following up is sure to score `target` or more for the seat that has just moved.
  bool secures(const Position<Word>& position, int target) const {
    const Word empty = grid_.cells() & ~position.filled;
    const Word playable = grid_.playable(position.filled);
    // The subtraction fills each column upward from a playable cell in an even row.
    const Word even = grid_.even_rows();
    Word leaders = empty & ~((grid_.lids() - (playable & even)) ^ even);
    Word followers = empty ^ leaders;

    // A win so late that it leaves the follower its target does not count.
    const int cells = grid_.cell_count();
    const int moves = winning_score(cells, position.ply) + (target > 0 ? 0 : target);

    Word odd_tops = leaders & (grid_.lids() >> 1) & grid_.under(position.their_threats & followers);
    if (count_bits(odd_tops) % 2 != 0) {
      // The leader's last move that counts is this far above its first in the same column.
      const int rise = 2 * std::max(moves - 1, 0);
      if (target > 0 || rise >= grid_.rows()) return false;
      const Word tall_tops = odd_tops & (empty << rise);
      if (tall_tops == 0) return false;
      odd_tops ^= lowest_bit(tall_tops);
    }
    const Word odd_columns = grid_.columns_of(odd_tops) & empty;
    const Word paired = odd_columns & playable;
    leaders ^= odd_columns;
    followers ^= odd_columns ^ paired;

    // No piece is ever played above a threat that falls to the follower.
    const Word fatal = position.their_threats & followers;
    const Word reachable = empty & grid_.under(fatal);
    if (target > 0) {
      const int most_pieces = position.ply + count_bits(reachable) - (fatal != 0 ? 0 : 1);
      if (winning_score(cells, most_pieces) < target) return false;
      if (fatal == 0 && !grid_.has_line(position.theirs() | followers)) return false;
    }
    return !leader_may_win(position, {(leaders & reachable) | paired, followers, paired}, moves);
  }

 private:
  struct Line {
    Word cells = 0;
    /// The line's cells, and all the cells under them.
    Word support = 0;
  };

  /// How the empty cells are shared out.
  struct Shares {
    /// Those that the leader may get, both of each pair included.
    Word leaders;
    /// Those that the follower is sure to get, if the game goes on so far.
    Word followers;
    Word paired;
  };

  bool leader_may_win(const Position<Word>& position, const Shares& shares, int moves) const {
    for (std::size_t direction = 0; direction < Grid::directions; ++direction) {
      for (Word starts = grid_.lines_within(position.own | shares.leaders, direction); starts != 0;
           starts = without_lowest_bit(starts)) {
        const Line& line = lines_[direction][static_cast<std::size_t>(lowest_index(starts))];
        // One move can fill both cells of a pair.
        const int moves_needed = count_bits(line.support & shares.leaders) -
                                 count_bits(line.support & shares.paired) / 2;
        if (moves_needed > moves || holds_a_pair(line.cells, shares.paired)) continue;
        // On the way up the follower may complete a line first.
        if (!grid_.has_line(position.theirs() | (line.support & shares.followers))) return true;
      }
    }
    return false;
  }

  static bool holds_a_pair(Word cells, Word paired) {
    if (without_lowest_bit(cells & paired) == 0) return false;
    while (paired != 0) {
      const Word rest = without_lowest_bit(without_lowest_bit(paired));
      if (((paired ^ rest) & ~cells) == 0) return true;
      paired = rest;
    }
    return false;
  }

  Grid grid_;
  /// By direction, then by start.
  std::array<std::array<Line, word_bits<Word>>, Grid::directions> lines_{};
};

}  // namespace connectn::engine
