#include "common/engine/lookahead/tally.hpp"

#include <gtest/gtest.h>

#include "tests/common/engine/reference.hpp"
#include "tests/support/drawn_board.hpp"
#include "tests/support/property.hpp"

namespace connectn::engine {
namespace {

using test::mover;
using test::pick;

void check_same(const Tally& tally, const Board& board) {
  const Tally fresh(board, mover(board));
  RC_ASSERT(tally.hash() == fresh.hash());
  RC_ASSERT(tally.evaluate() == fresh.evaluate());
  RC_ASSERT(tally.is_drawn() == fresh.is_drawn());
  for (int column = 0; column < board.shape().cols; ++column) {
    Board next = board;
    RC_ASSERT(tally.is_open(column) == next.drop(column, mover(board)).has_value());
    if (tally.is_open(column)) RC_ASSERT(tally.wins(column) == next.winner().has_value());
  }
}

TEST(Tally, FollowsTheRulesThroughMovesAndTakebacks) {
  test::for_all(60, [] {
    const Shape shape{pick(1, 8), pick(1, 9), pick(2, 7)};
    Board board = test::random_game(shape, pick(1, shape.cells()));
    Tally tally(Board(shape), Seat::x);
    for (const int column : board.moves()) tally.play(column);
    for (; board.ply() > 0; board.undo(), tally.undo()) check_same(tally, board);
  });
}

TEST(Tally, PrefersAThreatThatZugzwangWillHandOver) {
  // X's threat in column 4 lies in the third row, which falls to whoever moved first.
  const Board board =
      test::board_from({"*******", "*******", "*******", "XXX****", "OOX****", "XOO***O"});
  EXPECT_GT(Tally(board, Seat::x).evaluate(), -Tally(board, Seat::o).evaluate() + 100);
}

TEST(Tally, KnowsWhenNoLineIsLeft) {
  EXPECT_FALSE(Tally(test::board_from({"X***O"}, {.n = 3}), Seat::x).is_drawn());
  EXPECT_TRUE(Tally(test::board_from({"*XOX*"}, {.n = 3}), Seat::o).is_drawn());
  EXPECT_TRUE(Tally(Board({3, 3, 2'000'000'000}), Seat::x).is_drawn());
}

}  // namespace
}  // namespace connectn::engine
