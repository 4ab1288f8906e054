#include "common/engine/solver/follow_up.hpp"

#include <gtest/gtest.h>

#include "common/engine/solver/grid.hpp"
#include "tests/common/engine/reference.hpp"
#include "tests/support/drawn_board.hpp"
#include "tests/support/property.hpp"

namespace connectn::engine {
namespace {

bool follower_secures(const Board& board, Seat leader, int target) {
  const Grid<std::uint64_t, any_n> grid(board.shape());
  return FollowUp(grid).secures(position_of(grid, board, leader), target);
}

TEST(FollowUp, HoldsTheDrawWhenTheLeadersRowsAreSpoilt) {
  const Board board = test::board_from({"****", "XO**"});
  const Board spoilt = test::board_from({"OX**", "XO**"});
  EXPECT_TRUE(follower_secures(spoilt, Seat::x, 0));
  EXPECT_FALSE(follower_secures(spoilt, Seat::x, 1));
  // Here it takes a pair of odd columns.
  EXPECT_TRUE(follower_secures(board, Seat::x, 0));
}

TEST(FollowUp, ProvesNothingWhenTheLeaderGetsAWholeRow) {
  EXPECT_FALSE(follower_secures(Board({.rows = 2, .cols = 4}), Seat::x, 0));
}

TEST(FollowUp, IgnoresAWinThatComesTooLate) {
  // The bottom row takes four moves, and a score of 2 would take a win in three.
  EXPECT_TRUE(follower_secures(Board({.rows = 2, .cols = 4}), Seat::x, -1));
}

TEST(FollowUp, LeavesAColumnUnpairedOnlyWhileTheLeaderCannotFillIt) {
  // No line fits, so all that counts is whether the follower always has a cell to answer in.
  const Board board({.rows = 5, .cols = 3, .n = 6});
  // A score of 6 would take a win in three, and the leader's third move fills a column.
  EXPECT_TRUE(follower_secures(board, Seat::x, -5));
  EXPECT_FALSE(follower_secures(board, Seat::x, -4));
}

TEST(FollowUp, WinsWithAThreatThatFallsToTheFollower) {
  const Board board = test::board_from({"OOO*", "XXO*", "OXXX", "XXOO"});
  EXPECT_TRUE(follower_secures(board, Seat::x, 1));
}

TEST(FollowUp, NeverPromisesMoreThanMinimaxGives) {
  int promises = 0;
  test::for_all(400, [&] {
    Board board = test::random_small_position();
    const int followers_score = -test::Minimax().score(board);
    // The search settles a win on the spot before it asks.
    RC_PRE(followers_score != ScoreRange::possible(board).reversed().low);
    RC_ASSERT_FALSE(follower_secures(board, test::mover(board), followers_score + 1));
    if (follower_secures(board, test::mover(board), followers_score)) ++promises;
  });
  EXPECT_GT(promises, 50);
}

}  // namespace
}  // namespace connectn::engine
