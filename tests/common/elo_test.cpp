#include "common/competition/elo.hpp"

#include <gmock/gmock.h>

namespace connectn::test {
namespace {

using competition::elo_difference;

TEST(Elo, ThreeQuartersOfThePointsAre191) {
  EXPECT_NEAR(elo_difference({75, 0, 25})->elo, 190.85, 0.01);
  EXPECT_NEAR(elo_difference({0, 50, 50})->elo, -190.85, 0.01);
  EXPECT_EQ(elo_difference({10, 5, 10})->elo, 0);
}

TEST(Elo, TheErrorShrinksWithMoreGamesAndWithDraws) {
  EXPECT_NEAR(elo_difference({50, 0, 50})->error, 68.1, 0.05);
  EXPECT_NEAR(elo_difference({200, 0, 200})->error, 34.05, 0.05);
  EXPECT_NEAR(elo_difference({25, 50, 25})->error, 48.15, 0.05);
  EXPECT_NEAR(elo_difference({99, 0, 1})->error, 342.2, 0.05);
}

TEST(Elo, ACleanSweepHasNone) {
  EXPECT_FALSE(elo_difference({7, 0, 0}));
  EXPECT_FALSE(elo_difference({0, 0, 7}));
  EXPECT_FALSE(elo_difference({}));
}

}  // namespace
}  // namespace connectn::test
