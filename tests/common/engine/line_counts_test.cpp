#include "common/engine/lookahead/line_counts.hpp"

#include <gtest/gtest.h>

#include <tuple>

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

TEST(LineCounts, FollowsTheRulesOnBoardsTooLargeToListTheirLines) {
  test::for_all(3, [] {
    const Shape shape{pick(95, 110), pick(95, 110), pick(4, 5)};
    Board board(shape);
    LineCounts counts(board, Seat::x);
    // Moves near one edge soon make threats, in lines that the edge cuts short.
    const int leftmost = pick(0, 1) * (shape.cols - 7);
    while (!board.winner() && board.ply() < 60) {
      check_same(counts, board);
      const int column = leftmost + pick(0, 6);
      std::ignore = board.drop(column, mover(board)).value();
      counts.play(column);
    }
  });
}

TEST(LineCounts, SeesTheThreatOfAVeryLongLine) {
  constexpr int n = LineStates::longest_with_parity + 1;
  Board board({n + 1, n + 1, n});
  LineCounts counts(board, Seat::x);
  // X fills the bottom row from the left, and O plays on top of each piece.
  for (int ply = 0; ply < 2 * (n - 1); ++ply) {
    EXPECT_EQ(counts.urgency().winning_column, LineCounts::Urgency::none);
    std::ignore = board.drop(ply / 2, mover(board)).value();
    counts.play(ply / 2);
  }
  EXPECT_EQ(counts.urgency().winning_column, n - 1);
  EXPECT_TRUE(counts.wins(n - 1));
  EXPECT_EQ(counts.evaluate(), LineCounts(board, Seat::x).evaluate());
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
