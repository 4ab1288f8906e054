#include "common/competition/rating.hpp"

#include <gmock/gmock.h>

#include <array>

namespace connectn::test {
namespace {

using competition::Days;
using competition::RatedGame;
using competition::Rating;

TEST(Glicko2, GivesThePublishedExample) {
  const std::array<RatedGame, 3> games{{{{1400, 30}, 1}, {{1550, 100}, 0}, {{1700, 300}, 0}}};
  const Rating after = competition::glicko2({1500, 200, 0.06}, games, 0.5, 1);
  EXPECT_NEAR(after.value, 1464.05, 0.005);
  EXPECT_NEAR(after.deviation, 151.52, 0.005);
  EXPECT_NEAR(after.volatility, 0.059996, 0.0000005);
}

TEST(Glicko2, NewcomersGainAndLoseAlikeAndADrawMovesNeither) {
  EXPECT_EQ(after_game(Rating{}, {Rating{}, 1}).rounded(), 1741);
  EXPECT_EQ(after_game(Rating{}, {Rating{}, 0}).rounded(), 1259);
  EXPECT_EQ(after_game(Rating{}, {Rating{}, 0.5}).rounded(), 1500);
}

TEST(Glicko2, OneGameMovesARatingOnlySoFarAndNeverBelowTheFloor) {
  EXPECT_EQ(after_game(Rating{}, {{2400, 45}, 1}).rounded(), 2200);
  EXPECT_EQ(after_game(Rating{}, {{600, 45}, 0}).rounded(), 800);
  EXPECT_EQ(after_game(Rating{450}, {{450, 45}, 0}).rounded(), 400);
  EXPECT_EQ(after_game(Rating{1500, 45, 0.1}, {{2400, 45}, 1}).volatility, 0.1);
}

TEST(Glicko2, PlayingBringsTheDeviationToItsFloorAndIdlingRaisesIt) {
  Rating rating;
  for (int game = 0; game < 200; ++game) rating = after_game(rating, {{1500, 45}, game % 2 * 1.0});
  EXPECT_EQ(rating.deviation, 45);
  const Days until = time_to_provisional(rating);
  EXPECT_FALSE(after_idling(rating, until - Days(1)).is_provisional());
  EXPECT_TRUE(after_idling(rating, until + Days(1)).is_provisional());
  EXPECT_EQ(after_idling(rating, Days(1e6)).deviation, 500);
  // lichess chose its rate so that this takes a year.
  EXPECT_NEAR(competition::time_to_provisional({1500, 60, 0.06}).count(), 365, 1);
}

}  // namespace
}  // namespace connectn::test
