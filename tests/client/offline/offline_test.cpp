#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <iterator>
#include <sstream>

#include "tests/support/process.hpp"
#include "tests/support/temp_folder.hpp"

namespace connectn::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

Finished play(const std::string& arguments, std::string_view input = {},
              const std::string& program = built_program("connectn.out")) {
  Command command{program};
  std::istringstream words(arguments);
  command.insert(command.end(), std::istream_iterator<std::string>(words), {});
  return run_to_end(command, input);
}

void expect_transcripts_from(const std::string& program) {
  for (const std::string name : {"win", "tie", "wide", "too-few", "too-many"}) {
    SCOPED_TRACE(name);
    const std::string stem = CONNECTN_SOURCE_DIR "/tests/client/offline/transcripts/" + name;
    const Finished game = play(read_file(stem + ".args"), read_file(stem + ".in"), program);
    EXPECT_EQ(game.output, read_file(stem + ".out"));
    EXPECT_EQ(game.errors, "");
    EXPECT_EQ(game.status, 0);
  }
}

TEST(Assignment, MatchesTheTranscriptsToTheByte) {
  expect_transcripts_from(built_program("connectn.out"));
}

TEST(Assignment, MakeBuildsTheSameProgram) {
  const TempFolder copy;
  for (const std::string part : {"Makefile", "client", "common"}) {
    std::filesystem::create_symlink(CONNECTN_SOURCE_DIR "/" + part, copy.file(part));
  }
  const Finished make = run_to_end({"make", "CXXFLAGS=-O0"}, "", {.folder = copy.path()});
  ASSERT_EQ(make.status, 0) << make.errors;
  expect_transcripts_from(copy.file("connectn.out"));
}

TEST(Assignment, TheSecondPlayerCanWin) {
  EXPECT_THAT(play("2 4 2", "0\n2\n3\n2\n").output, EndsWith("Player 2 Won!\n"));
}

TEST(Assignment, AWinWithTheLastPieceIsNoTie) {
  EXPECT_THAT(play("1 3 2", "0\n2\n1\n").output, EndsWith("Player 1 Won!\n"));
}

TEST(Assignment, TakesSpacesCrLfAndALastLineWithoutLf) {
  EXPECT_EQ(play("1 3 2", "  0 \r\n\t+2\r\n1").output, play("1 3 2", "0\n2\n1\n").output);
}

TEST(Assignment, AnythingButOneOpenColumnOnlyRepeatsThePrompt) {
  const std::string prompt = "Enter a column between 0 and 0 to play in: ";
  const std::string expected =
      "0 * \n  0 \n" + prompt + prompt + "0 X \n  0 \n" + "Player 1 Won!\n";
  for (const std::string line : {"", "1", "-1", "0 0", "0x", "0.0", "+", "4294967296", "\xff"}) {
    EXPECT_EQ(play("1 1 1", line + "\n0\n").output, expected) << line;
  }
}

TEST(Assignment, WidthsFollowTheHighestNumbersNotTheCounts) {
  EXPECT_THAT(play("10 10 4").output, StartsWith("9 * * * * * * * * * * \n"));
  EXPECT_THAT(play("101 1 4").output, HasSubstr("\n  0 * \n    0 \n"));
}

TEST(Assignment, AnyNIsAllowed) {
  EXPECT_THAT(play("1 2 99999999999999999999", "0\n1\n").output, EndsWith("Tie game!\n"));
}

TEST(Assignment, NamesABadArgument) {
  const std::map<std::string, std::string> complaints{
      {"0 3 3", "num_rows must be a positive whole number, not \"0\""},
      {"3 3x 3", "num_columns must be a positive whole number, not \"3x\""},
      {"3 3 -1", "needed_to_win must be a positive whole number, not \"-1\""},
      {"1001 3 3", "num_rows must be at most 1000, not 1001"},
      {"3 4294967299 3", "num_columns must be at most 1000, not 4294967299"}};
  for (const auto& [arguments, complaint] : complaints) {
    const Finished game = play(arguments);
    EXPECT_EQ(game.status, 2);
    EXPECT_EQ(game.output, "");
    EXPECT_THAT(game.errors, HasSubstr(complaint));
  }
}

TEST(Assignment, InputThatEndsMidGameIsAFailure) {
  const Finished game = play("1000 3 3", "0\n");
  EXPECT_EQ(game.status, 1);
  EXPECT_THAT(game.errors, HasSubstr("The input ended"));
}

}  // namespace
}  // namespace connectn::test
