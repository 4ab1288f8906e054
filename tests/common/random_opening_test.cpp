#include "common/competition/random_opening.hpp"

#include <gmock/gmock.h>

#include <set>

namespace connectn::test {
namespace {

using competition::random_opening;

TEST(RandomOpening, IsLegalAndLeavesNoImmediateWin) {
  for (const Shape shape : {Shape{}, Shape{3, 3, 3}, Shape{1, 9, 2}, Shape{4, 1, 2}}) {
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
      const auto board = replay_moves(shape, Seat::x, random_opening(shape, 20, seed));
      ASSERT_TRUE(board && !board->winner() && !board->full());
      for (int column = 0; column < shape.cols; ++column) {
        Board next = *board;
        EXPECT_FALSE(next.drop(column, seat_to_move(next)) && next.winner());
      }
    }
  }
}

TEST(RandomOpening, DependsOnTheSeedAlone) {
  std::set<std::vector<int>> openings;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    const std::vector<int> opening = random_opening({}, 8, seed);
    EXPECT_EQ(opening.size(), 8);
    EXPECT_EQ(opening, random_opening({}, 8, seed));
    openings.insert(opening);
  }
  EXPECT_EQ(openings.size(), 100);
}

TEST(RandomOpening, IsShorterWhereThereIsNoRoom) {
  EXPECT_EQ(random_opening({2, 2, 3}, 10, 1).size(), 3);
  EXPECT_THAT(random_opening({1, 1, 2}, 4, 1), testing::IsEmpty());
  EXPECT_THAT(random_opening({6, 7, 1}, 4, 1), testing::IsEmpty());
}

}  // namespace
}  // namespace connectn::test
