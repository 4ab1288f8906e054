#include <gmock/gmock.h>

#include "tests/client/analysis/captured_console.hpp"

namespace connectn::client::analysis {
namespace {

using testing::HasSubstr;
using testing::MatchesRegex;

struct SolveCommand : testing::Test, CapturedConsole {
  int run(const std::string& input, Shape shape = {}, Options options = small_table) {
    std::istringstream in(input);
    return solve(shape, options, in, console);
  }
};

TEST_F(SolveCommand, PrintsEachPositionWithItsScore) {
  EXPECT_EQ(run("121212 anything else\n\n4455\r\n44553"), 0);
  EXPECT_EQ(out.str(), "121212 18\n4455 18\n44553 -18\n");
  EXPECT_THAT(err.str(), MatchesRegex("connectn: line 1: \"anything else\" is ignored[^\n]*\n"));
}

TEST_F(SolveCommand, SaysWhatItIgnoresWithoutAWarningForEveryLine) {
  EXPECT_EQ(run("4455 18\n4455 18\n4455\r121212\r"), 0);
  EXPECT_EQ(out.str(), "4455 18\n4455 18\n4455 18\n");
  EXPECT_THAT(
      err.str(),
      MatchesRegex("[^\n]*line 1: [^\n]*\n[^\n]*line 3: [^\n]*carriage return.*on 2 lines\n"));
}

TEST_F(SolveCommand, TakesAnyShapeAndAFullBoard) {
  EXPECT_EQ(run("-\n1,2,3,4,5,6,7,8,9,10\n", {1, 10, 2}), 0);
  EXPECT_EQ(out.str(), "- 4\n1,2,3,4,5,6,7,8,9,10 0\n");
}

TEST_F(SolveCommand, NamesTheLineAndMoveAtFaultAndGoesOn) {
  EXPECT_EQ(run("4444444\n1212121\n4455\n"), 1);
  EXPECT_EQ(out.str(), "4455 18\n");
  EXPECT_EQ(err.str(),
            "connectn: line 1: move 7: column 4 is full\n"
            "connectn: line 2: move 7: column 1 wins, so the game is over\n");
}

TEST_F(SolveCommand, SaysThatItHasNoExactAnswerWhenTimeRunsOut) {
  EXPECT_EQ(run("-\n121212\n", {}, no_time), 1);
  EXPECT_EQ(out.str(), "- ?\n121212 18\n");
  EXPECT_THAT(err.str(), HasSubstr("line 1: no exact answer, as --time ran out"));
}

TEST_F(SolveCommand, SaysThatItHasNoExactAnswerOnTooLargeABoard) {
  EXPECT_EQ(run("-\n", {12, 10, 4}), 1);
  EXPECT_EQ(out.str(), "");
  EXPECT_THAT(err.str(), HasSubstr("no exact answer on 12 rows by 10 columns"));
}

TEST_F(SolveCommand, KeepsStatisticsOutOfTheScores) {
  EXPECT_EQ(run("4455\n", {}, {.hash_megabytes = 1, .stats = true}), 0);
  EXPECT_EQ(out.str(), "4455 18\n");
  EXPECT_THAT(err.str(), MatchesRegex("line 1: [0-9]+ nodes in .*\n1 position: [0-9]+ nodes .*"));
}

TEST_F(SolveCommand, FailsWhenItCannotWrite) {
  out.setstate(std::ios::badbit);
  EXPECT_EQ(run("4455\n"), 1);
  EXPECT_THAT(err.str(), HasSubstr("cannot write"));
}

}  // namespace
}  // namespace connectn::client::analysis
