#include "common/engine/analysis/review.hpp"
#include "common/engine/book/opening_book.hpp"
#include "tests/common/engine/reference.hpp"

#include <gmock/gmock.h>

namespace connectn::engine {
namespace {

constexpr Evaluation wins_in(int moves) { return {Evaluation::Outcome::win, moves}; }
constexpr Evaluation loses_in(int moves) { return {Evaluation::Outcome::loss, moves}; }
constexpr Evaluation looks(int estimate) { return {.estimate = estimate}; }
constexpr Evaluation draws{Evaluation::Outcome::draw};

TEST(Review, WordsEachKindOfEvaluation) {
  const auto both = [](Evaluation evaluation) {
    return describe(evaluation) + "|" + abbreviate(evaluation);
  };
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
  const std::vector<ColumnEvaluations> evaluations{
      {wins_in(9), wins_in(2)},  // Slower, but still a win.
      {draws, wins_in(7)},
      {looks(-90), wins_in(3)},
      {loses_in(2), looks(90)},
      {},
      {loses_in(4), looks(50), draws},
  };
  const std::vector<int> moves(evaluations.size() + 1, 0);
  const auto points = turning_points(moves, evaluations);
  ASSERT_THAT(points, testing::ElementsAre(TurningPoint{1, 0, draws, 1, wins_in(7)},
                                           TurningPoint{5, 0, loses_in(4), 2, draws}));
  EXPECT_EQ(describe(points[0]), "column 1 draws; column 2 wins in 7");
}

TEST(Review, NamesAWinInOneThatWasAllowedOrPassedUp) {
  const std::vector<ColumnEvaluations> evaluations{
      {loses_in(1), looks(-40)}, {looks(80), wins_in(1)}, {loses_in(1), loses_in(1)}};
  const auto points = turning_points(std::vector{0, 0, 0}, evaluations);
  ASSERT_EQ(points.size(), 2U);
  EXPECT_EQ(describe(points[0]), "column 1 loses in 1; column 2 stops that (outcome unproven)");
  EXPECT_EQ(abbreviate(points[0]), "allowed a win");
  EXPECT_EQ(describe(points[1]), "column 1 is not proven to win; column 2 wins in 1");
  EXPECT_EQ(abbreviate(points[1]), "missed a win");
}

TEST(Review, NamesAMissedBlockInALostGameOnlyForWantOfTheCause) {
  std::vector<ColumnEvaluations> evaluations{
      {looks(0), looks(0)}, {looks(0)}, {loses_in(1), loses_in(3)}};
  const std::vector moves{0, 0, 0};
  EXPECT_EQ(describe(turning_points(moves, evaluations).at(0)),
            "column 1 loses in 1; column 2 stops that, but loses in 3");
  evaluations[0] = {loses_in(4), draws};
  const auto points = turning_points(moves, evaluations);
  ASSERT_EQ(points.size(), 1U);
  EXPECT_EQ(abbreviate(points[0]), "lost the game");
}

TEST(Review, BoundsAWinWhoseLengthIsNotKnown) {
  // The book knows a winning column here, and the table of opening scores does not reach.
  const Board board = test::position("41536733");
  const auto evaluations = Analyst(1 << 20).analyze(board, Seat::x, [] { return true; });
  const auto column = static_cast<std::size_t>(book_column(board, Seat::x).value());
  EXPECT_EQ(describe_with_bound(*evaluations[column]), "wins in at most 17");
  EXPECT_EQ(describe_with_bound(wins_in(3)), "wins in 3");
}

}  // namespace
}  // namespace connectn::engine
