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

TEST(PipedLines, MayHaveAByteOrderMarkAndAnyEnding) {
  EXPECT_THAT(Player().run({"local", "--n", "2"}, "\uFEFFAda\rBo\r\n1\r3\n1").output,
              HasSubstr("\nAda won!\n"));
}

}  // namespace
}  // namespace connectn::test
