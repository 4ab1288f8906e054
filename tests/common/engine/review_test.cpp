#include "common/engine/analysis/review.hpp"

#include <gmock/gmock.h>

namespace connectn::engine {
namespace {

constexpr Worth wins_in(int moves) { return {Worth::Outcome::win, moves}; }
constexpr Worth loses_in(int moves) { return {Worth::Outcome::loss, moves}; }
constexpr Worth looks(int estimate) { return {.estimate = estimate}; }
constexpr Worth draws{Worth::Outcome::draw};

TEST(Review, WordsEachKindOfWorth) {
  const auto both = [](Worth worth) { return describe(worth) + "|" + abbreviate(worth); };
  EXPECT_EQ(both(wins_in(7)), "wins in 7|W7");
  EXPECT_EQ(both(draws), "draws|D");
  EXPECT_EQ(both(loses_in(4)), "loses in 4|L4");
  EXPECT_EQ(both(wins_in(0)), "wins|W");
  EXPECT_EQ(both(looks(35)), "estimate +35|~+35");
  EXPECT_EQ(both(looks(-2)), "estimate -2|~-2");
}

TEST(Review, IsExactOnlyWithEveryLength) {
  EXPECT_TRUE(is_exact({wins_in(2), std::nullopt, draws}));
  EXPECT_FALSE(is_exact({wins_in(2), loses_in(0)}));
  EXPECT_FALSE(is_exact({looks(0)}));
}

TEST(Review, CallsNothingBetterOnAGuessOrAnUnknownLength) {
  EXPECT_TRUE(is_proven_better(draws, loses_in(0)));
  EXPECT_TRUE(is_proven_better(loses_in(13), loses_in(12)));
  EXPECT_TRUE(is_proven_better(wins_in(2), wins_in(3)));
  EXPECT_FALSE(is_proven_better(loses_in(0), loses_in(12)));
  EXPECT_FALSE(is_proven_better(wins_in(9), wins_in(0)));
  EXPECT_FALSE(is_proven_better(draws, looks(-90)));
  EXPECT_FALSE(is_proven_better(draws, draws));
}

TEST(Review, RecommendsQuickWinsSlowLossesAndTheMiddle) {
  EXPECT_EQ(best_column({wins_in(5), wins_in(0), looks(99), wins_in(3)}), 3);
  EXPECT_EQ(best_column({loses_in(9), loses_in(2), std::nullopt}), 0);
  EXPECT_EQ(best_column({draws, looks(-5), loses_in(9)}), 0);
  EXPECT_EQ(best_column({draws, draws, draws}), 1);
  EXPECT_EQ(best_column({std::nullopt}), std::nullopt);
}

TEST(Review, NamesOnlyMovesProvenToChangeTheOutcome) {
  const std::vector<ColumnWorths> worths{
      {wins_in(9), wins_in(2)},  // Slower, but still a win.
      {draws, wins_in(7)},
      {looks(-90), wins_in(3)},
      {loses_in(2), looks(90)},
      {},
      {loses_in(4), looks(50), draws},
  };
  const std::vector<int> moves(worths.size() + 1, 0);
  const auto points = turning_points(moves, worths);
  ASSERT_THAT(points, testing::ElementsAre(TurningPoint{1, 0, draws, 1, wins_in(7)},
                                           TurningPoint{5, 0, loses_in(4), 2, draws}));
  EXPECT_EQ(describe(points[0]), "column 1 draws; column 2 wins in 7");
}

}  // namespace
}  // namespace connectn::engine
