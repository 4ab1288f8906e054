#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "common/engine/lookahead/deepening.hpp"
#include "common/engine/playout/tree_search.hpp"
#include "common/engine/search/effort.hpp"
#include "common/engine/solver/solver.hpp"

namespace connectn::engine {

/// Whether so few cells are empty that the solver will probably finish within a move's time.
inline bool is_proof_likely(const Board& board) {
  constexpr int most_empty_cells = 36;
  return Solver::fits(board.shape()) && board.shape().cells() - board.ply() <= most_empty_cells;
}

/// Level 5's guess at the best column, while there is no proof. The follower (see `Role`) trusts
/// the lookahead. The leader must act before zugzwang comes, and the evaluation overrates the
/// leader's position. So on a board that has no `Network` the leader trusts a tree search, among
/// the columns that the lookahead has not refuted, unless the lookahead sees the end of the game.
class Forecast {
 public:
  /// `deepening` is set up for the same position.
  Forecast(const Board& board, Seat seat, Deepening& deepening, SeededRandom& random,
           std::size_t tree_bytes);

  /// Goes on until it is finished or has done this much work, and can be called again.
  void think(std::uint64_t work, Effort& effort);
  /// Goes on until it is finished or stopped.
  void finish(Effort& effort);

  /// Whether the best column is proven to win, or every column is proven to lose.
  bool decided() const { return deepening_->decided() || (tree_ && tree_->has_proven_win()); }
  int best() const;

 private:
  Deepening* deepening_;
  int columns_;
  std::optional<TreeSearch> tree_;
};

}  // namespace connectn::engine
