#include "common/engine/playout/playout.hpp"

#include <gtest/gtest.h>

#include "common/engine/playout/tree_search.hpp"
#include "tests/common/engine/duel.hpp"
#include "tests/common/engine/reference.hpp"
#include "tests/support/property.hpp"

namespace connectn::engine {
namespace {

using test::for_all;
using test::mover;
using test::pick;
using test::random_game;

TEST(PlayoutBoard, KnowsWhenEitherSeatWinsAtOnce) {
  for_all(200, [] {
    const Shape shape{pick(1, 8), pick(1, 9), pick(2, 5)};
    const Board board = random_game(shape, pick(1, shape.cells()));
    const LineIndex index(shape);
    const PlayoutBoard playout(index, board, mover(board));
    for (const Seat seat : both_seats) {
      std::optional<int> first_win;
      for (int column = shape.cols - 1; column >= 0; --column) {
        Board next = board;
        if (next.drop(column, seat) && next.winner()) first_win = column;
      }
      RC_ASSERT(playout.winning_column(seat) == first_win);
    }
  });
}

TEST(Playout, LeavesThreatsStandingSoThatZugzwangDecides) {
  // X wins in the fifth row of column 2, but only by leaving the cell below it to O.
  const Board board = test::position("17363311645551117224624737663445");
  const LineIndex index(board.shape());
  SeededRandom random(1);
  for (int game = 0; game < 50; ++game) {
    PlayoutBoard playout(index, board, mover(board));
    EXPECT_EQ(play_out(playout, random), Seat::x);
  }
}

TEST(TreeSearch, ProvesOnlyWhatIsTrueWithAnyMemory) {
  int proofs = 0;
  for_all(300, [&] {
    Board board = test::random_small_position();
    const LineIndex index(board.shape());
    if (board.shape().n == 1) return;
    if (PlayoutBoard(index, board, mover(board)).winning_column(mover(board))) return;
    SeededRandom random(static_cast<std::uint64_t>(pick(0, 99)));
    TreeSearch tree(board, mover(board), random, std::size_t{1} << pick(0, 20));
    Effort effort;
    effort.allow(5'000);
    tree.think(effort);
    RC_ASSERT(board.is_open(tree.best()));
    if (!tree.decided()) return;
    ++proofs;
    test::Minimax minimax;
    if (tree.has_proven_win()) {
      RC_ASSERT(minimax.score_of_column(board, tree.best()) > 0);
    } else {
      RC_ASSERT(minimax.score(board) < 0);
    }
  });
  EXPECT_GT(proofs, 10);
}

}  // namespace
}  // namespace connectn::engine
