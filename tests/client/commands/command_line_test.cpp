#include "client/commands/command_line.hpp"

#include <gmock/gmock.h>

#include <map>
#include <sstream>

#include "proto/text/room_options.hpp"

namespace connectn::client {
namespace {

using testing::HasSubstr;
using testing::StartsWith;
using Words = std::vector<std::string>;

/// Runs one command line, and notes what the command asked the program to do.
class CommandLineRun final : public Runner {
 public:
  explicit CommandLineRun(const Words& words) {
    std::vector<const char*> argv{"connectn"};
    for (const std::string& word : words) argv.push_back(word.c_str());
    std::ostringstream stream;
    status = run_command_line(static_cast<int>(argv.size()), argv.data(), *this, stream);
    errors = stream.str();
  }

  const PreferenceStore& preferences() const override { return preferences_; }
  int show(const Activity& activity, const GlobalFlags& given) override {
    shown = activity;
    flags = given;
    return 0;
  }
  int play(const PlayWithEngine& game, const GlobalFlags& /*given*/) override {
    played = game;
    return 0;
  }
  /// The task fails, as if its server could not be reached.
  int run(const Task& /*task*/) override {
    has_run_task = true;
    return 1;
  }

  proto::request::Create create() const {
    return std::get<proto::request::Create>(std::get<Entry>(shown.value()).request);
  }

  int status = 0;
  std::string errors;
  std::optional<Activity> shown;
  GlobalFlags flags;
  std::optional<PlayWithEngine> played;
  bool has_run_task = false;

 private:
  PreferenceStore preferences_{"/dev/null/preferences.json"};
};

/// The error for a command line that must be refused before anything is done.
std::string refusal_of(const Words& words) {
  const CommandLineRun run(words);
  EXPECT_EQ(run.status, 2) << testing::PrintToString(words);
  EXPECT_FALSE(run.shown || run.played || run.has_run_task) << testing::PrintToString(words);
  return run.errors;
}

TEST(CommandLine, NumbersAreNeverMisread) {
  for (const char* rows : {"0", "-1", "3.5", "3x", "0x10", "4294967299", "1001", ""}) {
    EXPECT_THAT(refusal_of({"local", "--rows", rows}), StartsWith("connectn: --rows: ")) << rows;
  }
  EXPECT_EQ(CommandLineRun({"create", "--rows", "010"}).create().settings.shape.rows, 10);
}

TEST(CommandLine, AFlagThatWouldDoNothingIsRefused) {
  const std::map<Words, std::string> causes{
      {{"analyze", "4453", "--game", "2"}, "--game: This flag chooses one of a room's games"},
      {{"local", "--name", "Ada", "--name2", "Bo", "--bot", "3"}, "--name2: The second player"},
      {{"replay", "example.org/K7M2QX", "--rows", "9"}, "--rows: This flag is only for a position"},
      {{"analyze", "K7M2QX", "--n", "5"}, "--n: This flag is only for a position"},
      {{"local", "--move-time", "1"}, "--move-time requires --engine."},
      {{"match", "--engine", "level:1", "--clock", "1", "--move-time", "1"}, "on the --clock"},
      {{"tournament", "enter", "T4N8WD", "--engine", "level:1", "--move-time", "1"},
       "--move-time is only for create, join, match, local and duel."},
      {{"tournament", "create", "--format", "Round Robin", "--minutes", "5"},
       "The format round-robin takes --games, not --minutes."},
      {{"help", "create"}, "\"help\" is not a command."},
      {{"list", "--json", "--csv"}, "--json excludes --csv."},
      {{"create", "--with", "Bo", "--public"}, "--with: A challenge is private"},
      {{"create", "--with", "Bo", "--bot", "2"}, "--with: A challenge is to a person"},
      {{"create", "--with", " "}, "--with: The name is empty."},
      {{"notify", "on", "off"}, "Give on or off"},
      {{"wait", "--timeout", "-1"}, "--timeout: Give a number of seconds"},
      {{"match", "--days=3"}, "--days is only for create."}};
  for (const auto& [words, cause] : causes) EXPECT_THAT(refusal_of(words), HasSubstr(cause));
}

TEST(CommandLine, TheFirstMistakeIsNamedAndNotWhatFollowsFromIt) {
  const std::map<Words, std::string> causes{
      {{"join", "--nmae", "Bo", "example.org/K7M2QX"}, "There is no flag --nmae."},
      {{"--plain", "crate", "--rows", "5"}, "\"crate\" is not a command."},
      {{"--rows", "5", "local"}, "--rows must come after local."},
      {{"local", "--name", "Ada", "Lovelace"}, "\"Lovelace\" is one argument too many."},
      {{"local", "--rows"}, "--rows needs a value."},
      {{"local", "--name", "--swap"}, "--name needs a value."},
      {{"local", "--rows", "5", "--rows", "6"}, "--rows: Give this flag only once."},
      {{"tournament", "begin", "T4N8WD"},
       "tournament must be followed by a command: create, enter, start"},
      {{"tournament", "start"}, "INVITE is required.\nTry `connectn tournament start --help`."}};
  for (const auto& [words, cause] : causes) EXPECT_THAT(refusal_of(words), HasSubstr(cause));
}

TEST(CommandLine, TheFlagsOfEveryCommandMayStandAnywhereAndBeRepeated) {
  const CommandLineRun run({"--plain", "--theme", "classic", "tournament", "--bell", "watch",
                            "T4N8WD", "--theme", "color-blind", "--plain"});
  EXPECT_EQ(run.errors, "");
  EXPECT_TRUE(run.flags.plain && run.flags.bell);
  EXPECT_EQ(run.flags.theme, "color-blind");
}

TEST(CommandLine, TheFirstMoveIsLeftToTheServerUnlessItIsChosen) {
  EXPECT_EQ(CommandLineRun({"create", "--rated"}).create().first, std::nullopt);
  EXPECT_EQ(CommandLineRun({"create", "--rated", "--first", "X"}).create().first,
            proto::FirstMover::x);
}

TEST(CommandLine, AnOpeningIsReadOnTheBoardWhicheverFlagComesFirst) {
  EXPECT_EQ(
      CommandLineRun({"create", "--from", "12", "--cols", "12"}).create().settings.rules.opening,
      std::vector{11});
}

TEST(CommandLine, CreateHasAFlagForEveryRoomOption) {
  for (const proto::RoomOption& option : proto::room_options) {
    Words words{"create", "--" + std::string(option.word)};
    if (!option.is_switch()) words.emplace_back("3");
    EXPECT_TRUE(option.is_set_in(CommandLineRun(words).create().settings.rules)) << option.word;
  }
}

TEST(CommandLine, AnalyzeTellsPositionsFromInvites) {
  for (const char* position : {"445366", "-", "10,4"}) {
    EXPECT_FALSE(CommandLineRun({"analyze", position, "--time", "0.001"}).has_run_task) << position;
  }
  for (const char* invite : {"example.org/445366", "k7m2qx"}) {
    EXPECT_TRUE(CommandLineRun({"analyze", invite}).has_run_task) << invite;
  }
}

TEST(CommandLine, LettersThatMayBeACodeOrAPositionAreRefused) {
  EXPECT_THAT(refusal_of({"replay", "ddecff"}),
              HasSubstr("SERVER/DDECFF for the room, or 445366 for the position"));
  EXPECT_THAT(refusal_of({"replay", "DDEZ"}),
              testing::AllOf(HasSubstr("not an invite"), HasSubstr("no column Z")));
  const auto is_game = [](const Words& words) {
    return std::holds_alternative<Replay>(CommandLineRun(words).shown.value());
  };
  EXPECT_TRUE(is_game({"replay", "DDECFF", "--game", "1"}));
  EXPECT_TRUE(is_game({"replay", "example.org/DDECFF"}));
  EXPECT_FALSE(is_game({"replay", "DDECFF", "--rows", "7"}));
  EXPECT_FALSE(is_game({"replay", "example.org/analysis?pos=445366"}));
}

TEST(CommandLine, APuzzleTakesOnlyFlagsThatCountForIt) {
  for (const Words& words : {Words{"puzzle", "--daily", "--mine"},
                             {"puzzle", "4455", "--level", "2"},
                             {"puzzle", "--lesson", "--json"},
                             {"puzzle", "--mine", "--rows", "7"},
                             {"puzzle", "--count", "2"},
                             {"puzzle", "--level", "6"}}) {
    EXPECT_THAT(refusal_of(words), HasSubstr("--"));
  }
}

TEST(CommandLine, ReplayTakesDigitsForACodeOnlyIfTheyCannotBeAPosition) {
  const auto is_game = [](const Words& words) {
    return std::holds_alternative<Replay>(CommandLineRun(words).shown.value());
  };
  EXPECT_FALSE(is_game({"replay", "445366"}));
  EXPECT_TRUE(is_game({"replay", "445366", "--game", "1"}));
  EXPECT_TRUE(is_game({"replay", "445399"}));
}

TEST(CommandLine, AnEngineGetsItsMoveTimeWhicheverFlagComesFirst) {
  const CommandLineRun run({"join", "K7M2QX", "--move-time", "0.5s", "--engine", "level:2"});
  EXPECT_EQ(run.played.value().engine.move_time, Millis(500));
  EXPECT_EQ(run.played.value().engine.level, 2);
}

}  // namespace
}  // namespace connectn::client
