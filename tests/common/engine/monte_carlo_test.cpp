#include "tests/common/engine/tools/monte_carlo.hpp"

#include <gtest/gtest.h>

#include "tests/common/engine/duel.hpp"
#include "tests/common/engine/reference.hpp"
#include "tests/support/property.hpp"

namespace connectn::test {
namespace {

TEST(MonteCarlo, ItsBoardKnowsWhenEitherSeatWinsAtOnce) {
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

TEST(MonteCarlo, ProvesAWinAndThenThinksNoLonger) {
  const Board board = position("4455", Shape{});
  int polls = 0;
  const int column = MonteCarlo(board, Seat::x, 1).choose([&] { return ++polls == 100; });
  EXPECT_TRUE(column == 2 || column == 5) << column;
  EXPECT_LT(polls, 100);
}

}  // namespace
}  // namespace connectn::test
