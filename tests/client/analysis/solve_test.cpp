#include <gmock/gmock.h>

#include <fstream>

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
  EXPECT_EQ(run("121212\n\n4455\r\n44553"), 0);
  EXPECT_EQ(out.str(), "121212 18\n4455 18\n44553 -18\n");
  EXPECT_EQ(err.str(), "");
}

TEST_F(SolveCommand, ReadsMovesWithSpacesOrCommasBetweenThem) {
  EXPECT_EQ(run("4 4 5 3\n4, 4, 5, 3\n4\t4\t5\t3\n4,4,5,3\n4, 4\n"), 0);
  EXPECT_EQ(out.str(), "4453 -2\n4453 -2\n4453 -2\n4,4,5,3 -2\n44 1\n");
  EXPECT_EQ(err.str(), "");
}

TEST_F(SolveCommand, ReadsAFileWithAByteOrderMarkAndAnyLineEnding) {
  EXPECT_EQ(run("\uFEFF4455\r121212\r\n44553\n\r8\r"), 1);
  EXPECT_EQ(out.str(), "4455 18\n121212 18\n44553 -18\n");
  EXPECT_THAT(err.str(), MatchesRegex("connectn: line 5: move 1: there is no column 8[^\n]*\n"));
}

TEST_F(SolveCommand, PassesOverAScoreAfterThePosition) {
  EXPECT_EQ(run("4455 18\n4453\t12\n4,4,5,3 -2\n- 1\n4 -1\n3 0\n4455 ?\n"), 0);
  EXPECT_EQ(out.str(), "4455 18\n4453 -2\n4,4,5,3 -2\n- 1\n4 -1\n3 0\n4455 18\n");
  EXPECT_EQ(err.str(), "");
}

TEST_F(SolveCommand, RefusesWhatMayBeTwoMovesOrAPositionAndItsScore) {
  EXPECT_EQ(run("4 4\n"), 1);
  EXPECT_EQ(run("10 2\n", {1, 10, 2}), 1);
  EXPECT_EQ(out.str(), "");
  EXPECT_THAT(err.str(), HasSubstr("line 1: '4 4' may be moves, or a position and its score; write "
                                   "the moves with commas between them, or 4 alone\n"));
  EXPECT_THAT(err.str(), HasSubstr("'10 2' may be moves"));
}

TEST_F(SolveCommand, TakesAColumnsNumberForAScoreOnlyIfItIsTheRightOne) {
  EXPECT_EQ(run("4453 -2\n4 4\n44 5\n4,4,5 5\n44 1\n"), 1);
  EXPECT_EQ(out.str(), "4453 -2\n44 1\n");
  EXPECT_THAT(err.str(), MatchesRegex("(connectn: line [234]: '[^']*' may be moves[^\n]*\n){3}"));
}

TEST_F(SolveCommand, TakesTwoColumnNumbersForAPositionAndItsScoreInAListOfScores) {
  EXPECT_EQ(run("4453 -2\n7 2\n\n6 1\n4 4 5 3\n7 2\n"), 1);
  EXPECT_EQ(out.str(), "4453 -2\n7 2\n6 1\n4453 -2\n");
  EXPECT_THAT(err.str(), MatchesRegex("connectn: line 6: '7 2' may be moves[^\n]*\n"));
}

TEST_F(SolveCommand, RefusesAnythingElseAfterThePosition) {
  EXPECT_EQ(run("121212 anything else\n44 53\n44 5 3\n4 4 9\n"), 1);
  EXPECT_EQ(out.str(), "");
  EXPECT_EQ(err.str(),
            "connectn: line 1: only a score may follow the position 121212, and 'anything else' is "
            "not one\n"
            "connectn: line 2: only a score may follow the position 44, and '53' is not one\n"
            "connectn: line 3: only a score may follow the position 44, and '5 3' is not one\n"
            "connectn: line 4: move 3: there is no column 9; columns go from 1 to 7\n");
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
  EXPECT_EQ(run("-\n121212\n", {.rows = 7}, no_time), 1);
  EXPECT_EQ(out.str(), "- ?\n121212 22\n");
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

TEST_F(SolveCommand, KnowsTheOpeningsWithoutSearching) {
  EXPECT_EQ(run("-\n4453\n", {}, no_time), 0);
  EXPECT_EQ(out.str(), "- 1\n4453 -2\n");
}

TEST_F(SolveCommand, ThreadsChangeNeitherTheAnswersToALongListNorTheirOrder) {
  std::string input = "111111\n\n12 0\n";
  for (const char first : std::string("12345")) {
    for (const char second : std::string("123456")) input += {first, second, '\n', first, '\n'};
  }
  const auto printed = [&](std::size_t threads) {
    out.str("");
    err.str("");
    EXPECT_EQ(run(input, {4, 5, 4}, {.hash_megabytes = 4, .threads = threads}), 1);
    return std::pair(out.str(), err.str());
  };
  const auto alone = printed(1);
  EXPECT_EQ(std::ranges::count(alone.first, '\n'), 56);
  EXPECT_EQ(printed(3), alone);
}

TEST_F(SolveCommand, EachPositionOfALongListHasItsOwnTimeLimit) {
  std::string input;
  std::string answers;
  for (int pair = 0; pair < 20; ++pair) {
    input += "-\n121212\n";
    answers += "- ?\n121212 22\n";
  }
  Options options = no_time;
  options.threads = 2;
  EXPECT_EQ(run(input, {.rows = 7}, options), 1);
  EXPECT_EQ(out.str(), answers);
}

/// Input that arrives in pieces. It notes what had been answered whenever it was waited for.
class SlowInput : public std::streambuf {
 public:
  SlowInput(std::vector<std::string> pieces, const std::ostringstream& out)
      : pieces_(std::move(pieces)), out_(out) {}

  std::vector<std::string> answered;

 private:
  int_type underflow() override {
    if (answered.size() == pieces_.size()) return traits_type::eof();
    std::string& piece = pieces_[answered.size()];
    answered.push_back(out_.str());
    setg(piece.data(), piece.data(), piece.data() + piece.size());
    return traits_type::to_int_type(piece.front());
  }

  std::vector<std::string> pieces_;
  const std::ostringstream& out_;
};

TEST_F(SolveCommand, AnswersEveryWholeLineBeforeItWaitsForMore) {
  SlowInput pieces({"4455\n", "44553\n121212\n44", "55\n44553"}, out);
  std::istream in(&pieces);
  EXPECT_EQ(solve({}, {.hash_megabytes = 1, .threads = 2}, in, console), 0);
  EXPECT_THAT(pieces.answered,
              testing::ElementsAre("", "4455 18\n", "4455 18\n44553 -18\n121212 18\n"));
  EXPECT_THAT(out.str(), testing::EndsWith("121212 18\n4455 18\n44553 -18\n"));
}

TEST_F(SolveCommand, RefusesAnOverlongLineBeforeItEndsAndGoesOn) {
  SlowInput pieces({"4455" + std::string(5000, ' '), "3\n121212\n"}, err);
  std::istream in(&pieces);
  EXPECT_EQ(solve({}, small_table, in, console), 1);
  EXPECT_THAT(pieces.answered,
              testing::ElementsAre("", HasSubstr("line 1: it has over 4096 bytes")));
  EXPECT_EQ(out.str(), "121212 18\n");
}

TEST_F(SolveCommand, FailsWhenItCannotRead) {
  std::ifstream folder("/");
  EXPECT_EQ(solve({}, small_table, folder, console), 1);
  EXPECT_THAT(err.str(), HasSubstr("cannot read"));
}

TEST_F(SolveCommand, FailsWhenItCannotWrite) {
  out.setstate(std::ios::badbit);
  EXPECT_EQ(run("4455\n"), 1);
  EXPECT_THAT(err.str(), HasSubstr("cannot write"));
}

}  // namespace
}  // namespace connectn::client::analysis
