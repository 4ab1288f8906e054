// Every command that takes a position reads it in the same way.

#include <gmock/gmock.h>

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
  for (const char* position : {"4 4 5 3", "4, 4, 5, 3.", "\uFEFF4453\r"}) {
    EXPECT_EQ(outputs_for(position), usual) << position;
  }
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
