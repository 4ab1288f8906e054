#include "common/engine/lookahead/line_counts.hpp"

#include <gtest/gtest.h>

#include "tests/common/engine/reference.hpp"
#include "tests/support/drawn_board.hpp"
#include "tests/support/property.hpp"

namespace connectn::engine {
namespace {

using test::mover;
using test::pick;

void check_same(const LineCounts& counts, const Board& board) {
  const LineCounts fresh(board, mover(board));
  RC_ASSERT(counts.hash() == fresh.hash());
  RC_ASSERT(counts.evaluate() == fresh.evaluate());
  RC_ASSERT(counts.is_drawn() == fresh.is_drawn());
  for (int column = 0; column < board.shape().cols; ++column) {
    Board next = board;
    RC_ASSERT(counts.is_open(column) == next.drop(column, mover(board)).has_value());
    if (counts.is_open(column)) RC_ASSERT(counts.wins(column) == next.winner().has_value());
  }
}

TEST(LineCounts, FollowsTheRulesThroughMovesAndTakebacks) {
  test::for_all(60, [] {
    const Shape shape{pick(1, 8), pick(1, 9), pick(2, 7)};
    Board board = test::random_game(shape, pick(1, shape.cells()));
    LineCounts counts(Board(shape), Seat::x);
    for (const int column : board.moves()) counts.play(column);
    for (; board.ply() > 0; board.undo(), counts.undo()) check_same(counts, board);
  });
}

TEST(LineCounts, PrefersAThreatThatZugzwangWillHandOver) {
  // X's threat in column 4 lies in the third row, which falls to whoever moved first.
  const Board board =
      test::board_from({"*******", "*******", "*******", "XXX****", "OOX****", "XOO***O"});
  EXPECT_GT(LineCounts(board, Seat::x).evaluate(), -LineCounts(board, Seat::o).evaluate() + 100);
}

TEST(LineCounts, KnowsWhenNoLineIsLeft) {
  EXPECT_FALSE(LineCounts(test::board_from({"X***O"}, {.n = 3}), Seat::x).is_drawn());
  EXPECT_TRUE(LineCounts(test::board_from({"*XOX*"}, {.n = 3}), Seat::o).is_drawn());
  EXPECT_TRUE(LineCounts(Board({3, 3, 2'000'000'000}), Seat::x).is_drawn());
}

}  // namespace
}  // namespace connectn::engine
