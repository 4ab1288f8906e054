// Every command that takes a position reads it in the same way.

#include <gmock/gmock.h>

#include <algorithm>

#include "tests/client/support/player.hpp"

namespace connectn::test {
namespace {

using testing::HasSubstr;

TEST(WrittenPositions, MeanTheSameToEveryCommand) {
  const auto outputs_for = [](const std::string& position) {
    std::vector<std::string> outputs;
    for (const Finished& finished :
         {Player().run({"solve"}, position + '\n'), Player().run({"analyze", position}),
          Player().run({"replay", position}),
          Player().run({"local", "--from", position}, "Ada\nBo\nresign\n")}) {
      EXPECT_EQ(finished.status, 0) << position << ": " << finished.errors;
      outputs.push_back(finished.output);
    }
    return outputs;
  };
  const auto usual = outputs_for("4453");
  for (const char* position :
       {"4 4 5 3", "4, 4, 5, 3.", "\uFEFF4453\r", "DDEC", "1. d1 d2 2. e1 c1", "[3,3,4,2]",
        "https://example.org/analysis?pos=4453"}) {
    EXPECT_EQ(outputs_for(position), usual) << position;
  }
}

TEST(WrittenPositions, MayBeADrawnBoardThatBringsItsOwnSize) {
  const std::string drawn = " .  .  .  .\n .  O  .  .\n .  X (X) .\n 1  2  3  4\n";
  const Player user;
  const Finished analyzed = user.run({"analyze", "--n", "3"}, drawn);
  EXPECT_EQ(analyzed.status, 0) << analyzed.errors;
  EXPECT_EQ(analyzed.output,
            user.run({"analyze", "223", "--rows", "3", "--cols", "4", "--n", "3"}).output);
  const Command solve{"solve", "--rows", "3", "--cols", "4", "--n", "3"};
  EXPECT_EQ(user.run(solve, "1 2 3 4\n" + drawn + "1\n" + drawn).output,
            user.run(solve, "223\n1\n223\n").output);
  EXPECT_THAT(user.run({"local", "--from", drawn}, "Ada\nBo\nquit\n").output,
              HasSubstr("3x4, 4 in a row, from 223"));
  EXPECT_THAT(user.run({"replay", drawn, "--rows", "6"}).errors,
              HasSubstr("--rows: That position has its own board"));
}

TEST(PuzzleCommand, PrintsPuzzlesThatTheSeedRepeats) {
  const Player user;
  EXPECT_EQ(user.run({"puzzle", "https://example.org/puzzles?pos=2233", "--json"}).output,
            R"({"rows":6,"cols":7,"n":4,"moves":[1,1,2,2],"solution":3,"in":2})"
            "\n");
  const Command three{"puzzle", "--level", "2", "--seed", "7", "--count", "3", "--json"};
  const std::string printed = user.run(three).output;
  EXPECT_EQ(std::ranges::count(printed, '\n'), 3);
  EXPECT_EQ(user.run(three).output, printed);
}

TEST(LocalGames, AreKeptForReplayAnalysisAndExport) {
  const Player ada;
  ASSERT_EQ(ada.run({"local", "--rows", "1", "--n", "2"}, "Ada\nBo\n1\n5\n2\n").status, 0);
  EXPECT_THAT(ada.run({"games"}).output, HasSubstr("connectn replay local/1"));
  EXPECT_THAT(ada.run({"replay", "local/1"}).output, testing::EndsWith("Ada won!\n"));
  EXPECT_THAT(ada.run({"analyze", "local/1"}).output, HasSubstr("by Bo"));
  EXPECT_THAT(ada.run({"replay", "local/1", "--json"}).output,
              testing::StartsWith(R"({"type":"record","game":1,"rows":1,"cols":7,"n":2,)"
                                  R"("first":"X","moves":[0,4,1],)"));
  const Finished missing = ada.run({"replay", "local/2"});
  EXPECT_EQ(missing.status, 1);
  EXPECT_THAT(missing.errors, HasSubstr("There is no game local/2."));
}

TEST(PipedLines, MayHaveAByteOrderMarkAndAnyEnding) {
  EXPECT_THAT(Player().run({"local", "--n", "2"}, "\uFEFFAda\rBo\r\n1\r3\n1").output,
              HasSubstr("\nAda won!\n"));
}

}  // namespace
}  // namespace connectn::test
