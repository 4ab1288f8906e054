#include "common/engine/opponent/forecast.hpp"

namespace connectn::engine {
namespace {

bool needs_tree_search(const Board& board) {
  const bool is_leader = (board.shape().cells() - board.ply()) % 2 == 0;
  return is_leader && TreeSearch::suits(board.shape()) && !is_proof_likely(board) &&
         Network::trained_for(board.shape()) == nullptr;
}

}  // namespace

Forecast::Forecast(const Board& board, Seat seat, Deepening& deepening, SeededRandom& random,
                   std::size_t tree_bytes)
    : deepening_(&deepening), columns_(board.shape().cols) {
  if (!deepening.finished() && needs_tree_search(board)) {
    tree_.emplace(board, seat, random, tree_bytes);
    deepening.check_every_column();
  }
}

void Forecast::think(std::uint64_t work, Effort& effort) {
  // In a lost position the lookahead finds the longest defence.
  const bool grows_tree = tree_ && !tree_->decided();
  const std::uint64_t lookaheads_work = grows_tree ? work / 4 : work;
  effort.allow(lookaheads_work);
  deepening_->think(effort);
  if (!grows_tree || deepening_->finished()) return;
  for (int column = 0; column < columns_; ++column) {
    if (deepening_->refutes(column)) tree_->rule_out(column);
  }
  // A unit of the lookahead's work takes half as long as the others'.
  effort.allow((work - lookaheads_work) / 2);
  tree_->think(effort);
}

void Forecast::finish(Effort& effort) {
  constexpr std::uint64_t first_turn = 8'000;
  for (std::uint64_t turn = first_turn; !effort.stopped(); turn *= 2) {
    if (deepening_->finished() || decided()) return;
    think(tree_ ? turn : Effort::unlimited, effort);
  }
}

int Forecast::best() const {
  if (!tree_ || deepening_->finished()) return deepening_->best();
  // A few playouts say less than a few plies do.
  constexpr std::uint32_t fewest_playouts = 100;
  const bool is_informed =
      tree_->decided() ? tree_->has_proven_win() : tree_->playouts() >= fewest_playouts;
  return is_informed ? tree_->best() : deepening_->best();
}

}  // namespace connectn::engine
