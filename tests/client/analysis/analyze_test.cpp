#include <gmock/gmock.h>

#include "client/analysis/evaluation_tables.hpp"
#include "client/analysis/reporting.hpp"
#include "tests/client/analysis/captured_console.hpp"

namespace connectn::client::analysis {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

struct AnalyzeCommand : testing::Test, CapturedConsole {};

TEST_F(AnalyzeCommand, ShowsTheBoardAndEachColumnsEvaluation) {
  EXPECT_EQ(analyze_position({1, 5, 2}, "1", small_table, console), 0);
  EXPECT_EQ(out.str(),
            " X * * * *\n"
            " 1 2 3 4 5\n"
            "\n"
            "O to move.\n"
            "column 1: full\n"
            "column 2: draws  (best)\n"
            "column 3: loses in 1\n"
            "column 4: loses in 1\n"
            "column 5: loses in 1\n");
}

TEST_F(AnalyzeCommand, SaysThatAnEstimateIsOne) {
  EXPECT_EQ(analyze_position({20, 20, 5}, "10,11", no_time, console), 0);
  EXPECT_THAT(out.str(), HasSubstr("column 20: estimate "));
  EXPECT_THAT(out.str(), HasSubstr("An estimate is not exact"));
}

TEST_F(AnalyzeCommand, ALossOfUnknownLengthOnlyLooksBest) {
  constexpr auto loss = engine::Evaluation::Outcome::loss;
  const engine::ColumnEvaluations evaluations{engine::Evaluation{loss, 13},
                                              engine::Evaluation{loss}};
  EXPECT_THAT(position_report(Board({20, 2, 4}), Seat::x, evaluations),
              HasSubstr("column 2: loses  (looks best)\n"));
}

TEST_F(AnalyzeCommand, RefusesAnIllegalPosition) {
  EXPECT_EQ(analyze_position({}, "49", small_table, console), 2);
  EXPECT_EQ(out.str(), "");
  EXPECT_EQ(err.str(), "connectn: move 2: there is no column 9; columns go from 1 to 7\n");
}

TEST_F(AnalyzeCommand, ReviewsAFinishedPosition) {
  EXPECT_EQ(analyze_position({1, 5, 2}, "152", small_table, console), 0);
  EXPECT_THAT(out.str(), HasSubstr("Move 2, by Player 2 (O): column 5 loses in 1"));
  EXPECT_EQ(analyze_position({1, 2, 2}, "12", small_table, console), 0);
}

TEST_F(AnalyzeCommand, NamesTheMovesThatChangedAGame) {
  const PlayedGame game{{1, 5, 2}, Seat::o, {0, 4, 1}, {"Ada", "Bo"}};
  EXPECT_EQ(analyze_game(game, small_table, console), 0);
  EXPECT_THAT(out.str(), HasSubstr("   3  Bo (O)        2  wins in 1\n"));
  EXPECT_THAT(
      out.str(),
      EndsWith("The moves that changed the outcome:\n"
               "Move 1, by Bo (O): column 1 draws; column 3 wins in 2. That missed a win.\n"
               "Move 2, by Ada (X): column 5 loses in 1; column 2 draws. That lost the game.\n"
               "All of this is proven.\n"));
}

TEST_F(AnalyzeCommand, BlamesNobodyForAGivenOpening) {
  const PlayedGame game{{1, 5, 2}, Seat::o, {0, 4, 1}, {"Ada", "Bo"}, {.opening = {0, 4}}};
  EXPECT_EQ(analyze_game(game, small_table, console), 0);
  EXPECT_THAT(out.str(), HasSubstr("   2  Ada (X)       5  given opening\n"));
  EXPECT_THAT(out.str(), EndsWith("No move changed the outcome.\n"));
}

TEST_F(AnalyzeCommand, SaysWhoDroppedAPieceThatWasSwapped) {
  const PlayedGame game{{1, 5, 2}, Seat::o, {0, 4, 1}, {"Ada", "Bo"}, {.swap = true}, true};
  EXPECT_EQ(analyze_game(game, small_table, console), 0);
  EXPECT_THAT(out.str(), HasSubstr("   1  Ada (X)       1  swapped by Bo (O)\n"));
  EXPECT_THAT(
      out.str(),
      EndsWith("The moves that changed the outcome:\n"
               "Move 2, by Ada (X): column 5 loses in 1; column 2 draws. That lost the game.\n"
               "All of this is proven.\n"));
}

TEST_F(AnalyzeCommand, ClearsAGameOnlyAsFarAsItIsProven) {
  EXPECT_EQ(analyze_game({{1, 5, 2}, Seat::x, {2, 1, 3}}, small_table, console), 0);
  EXPECT_THAT(out.str(), EndsWith("No move changed the outcome.\n"));
  EXPECT_EQ(analyze_game({{.rows = 7}, Seat::x, {0, 0}}, no_time, console), 0);
  EXPECT_THAT(out.str(), EndsWith("No move is proven to have changed the outcome.\n"));
}

TEST_F(AnalyzeCommand, RefusesAGameWithAnIllegalMove) {
  EXPECT_EQ(analyze_game({{}, Seat::x, {3, 7}}, small_table, console), 1);
  EXPECT_EQ(err.str(), "connectn: move 2 of the game is not legal\n");
}

TEST_F(AnalyzeCommand, BlamesTheHashFlagWhenMemoryIsShort) {
  EXPECT_EQ(
      run_with_memory(small_table, console, [](std::size_t) -> int { throw std::bad_alloc(); }), 1);
  EXPECT_EQ(err.str(), "connectn: cannot get 1 MB of memory; try a smaller --hash\n");
}

}  // namespace
}  // namespace connectn::client::analysis
