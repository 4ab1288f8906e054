#include <csignal>

#include "proto/json/codec.hpp"
#include "tests/client/support/player.hpp"

namespace connectn::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

/// One user on one machine, who takes both seats.
class ClientCommands : public testing::Test {
 protected:
  ClientCommands() { user.options.environment["CONNECTN_SERVER"] = server.address(); }

  TestServer server;
  Player user;
};

TEST_F(ClientCommands, AScriptedGameIsWatchedReplayedAndAnalyzed) {
  const auto ada = user.start({"create", "--rows", "3", "--cols", "3", "--n", "3"});
  ada->write("say good luck\n9\n1\n1\n1");
  ada->close_input();
  const std::string invite = invite_from(*ada);
  const auto spectator = user.start({"watch", invite});
  spectator->close_input();
  spectator->wait_for_output("You are watching.");

  const Finished bo = user.run({"join", invite, "--name", "Bo"}, "2\n2\n");
  EXPECT_EQ(bo.status, 0);
  EXPECT_THAT(bo.output, HasSubstr("ada says: good luck"));
  EXPECT_EQ(ada->wait(), 0);
  EXPECT_EQ(spectator->wait(), 0);
  for (const std::string& output :
       {ada->output(), bo.output, spectator->output(), user.run({"replay", invite}).output}) {
    EXPECT_THAT(output, EndsWith("[X] O  .\n 1  2  3\nada made a line.\nada won!\n"));
    EXPECT_FALSE(output.contains('\x1B'));
  }
  EXPECT_THAT(user.run({"replay", invite}, "4\nquit\n").output, HasSubstr("column 1 wins in 1"));
  EXPECT_THAT(user.run({"analyze", invite}).output, HasSubstr("column 2 loses in 4"));
  EXPECT_THAT(user.run({"resume"}).errors, HasSubstr("no unfinished game"));
}

TEST_F(ClientCommands, ASeatIsKeptThroughEveryWayOfStopping) {
  const auto ada = user.start({"create"});
  ada->write("4\n");
  const std::string invite = invite_from(*ada);
  const Player bo;
  EXPECT_EQ(bo.run({"join", invite, "--name", "Bo"}).status, 1);
  ada->wait_for_output("Bo is away.");
  for (const int signal : {SIGINT, SIGKILL}) {
    const auto again = bo.start(signal == SIGINT ? Command{"resume"} : Command{"join", invite});
    again->wait_for_output("(X) .  .  .\n 1  2  3  4  5  6  7\nYour turn, Bo (O).");
    EXPECT_THAT(bo.run({"resume"}).errors, HasSubstr("open in another connectn"));
    again->signal(signal);
    EXPECT_EQ(again->wait(), 128 + signal);
  }
  EXPECT_THAT(bo.run({"analyze", invite}).errors, HasSubstr("still being played"));
  EXPECT_THAT(bo.run({"resume"}, "resign\n").output, EndsWith("Bo resigned.\nada won!\n"));
}

TEST_F(ClientCommands, PlayersSitThroughRestartsWithoutAKey) {
  const auto ada = user.start({"create", "--rows", "1", "--cols", "4"});
  const auto bo = user.start({"join", invite_from(*ada), "--name", "Bo"});
  ada->write("1\n3\n");
  bo->wait_for_output("Your turn");
  for (const bool gently : {true, false}) {
    if (gently) server.stop();
    server.restart();
    ada->wait_for_output("Connected again.");
    bo->wait_for_output("Connected again.");
  }
  bo->write("2\n4\n");
  ada->wait_for_output(" X  O  X (O)\n 1  2  3  4\nThe board is full.\nTie game!");
}

TEST_F(ClientCommands, ACopiedSeatReplacesTheFirstClientForGood) {
  const auto first = user.start({"create"});
  invite_from(*first);
  const Player laptop;
  std::filesystem::copy(user.home.path(), laptop.home.path(),
                        std::filesystem::copy_options::recursive);
  const auto second = laptop.start({"resume"});
  EXPECT_EQ(first->wait(), 1);
  EXPECT_THAT(first->errors(), HasSubstr("resumed somewhere else"));
  second->wait_for_output("Waiting for a second player.");
}

TEST_F(ClientCommands, AGameByLinkOutlivesARestartAndIsFoundEitherWay) {
  const auto ada = user.start({"create", "--rows", "1", "--cols", "4"});
  const std::string invite = invite_from(*ada);
  const std::string link =
      "http://127.0.0.1:" + std::to_string(server.web_port()) + invite.substr(invite.rfind('/'));
  ada->write("1\n");
  const Player guest;
  const auto bo = guest.start({"join", "Play me: <" + link + ">.", "--name", "Bo"});
  bo->wait_for_output("Your turn");
  server.restart();
  bo->wait_for_output("Connected again.");
  bo->write("2\n");
  ada->wait_for_output("played column 2");
  for (Process* player : {ada.get(), bo.get()}) {
    player->signal(SIGKILL);
    player->wait();
  }
  const auto again = user.start({"join", link});
  again->write("say still there?\n3\n");
  again->wait_for_output("ada (X) played column 3");
  const Finished end = guest.run({"resume"}, "4\n");
  EXPECT_THAT(end.output,
              testing::AllOf(HasSubstr("ada says: still there?"), HasSubstr("Tie game!")));
  EXPECT_THAT(guest.run({"analyze", link}).output, HasSubstr("No move changed the outcome."));
}

TEST_F(ClientCommands, MatchPairsTwoAndListShowsThem) {
  EXPECT_THAT(user.run({"list"}).output, HasSubstr("No public rooms"));
  const auto first = user.start({"match", "--clock", "3+2", "--name", "愛 \"A\""});
  const std::string invite = invite_from(*first);
  EXPECT_THAT(user.run({"list"}).output,
              HasSubstr(invite + "  waiting  6x7, 4 in a row, 3+2  愛 \"A\""));
  const auto listed = proto::decode_message(user.run({"list", "--json"}).output);
  EXPECT_EQ(std::get<proto::Rooms>(listed.value().message).rooms.at(0).players.x->name, "愛 \"A\"");
  first->write("draw\n");
  EXPECT_THAT(user.run({"match", "--clock", "3+2"}, "accept\n").output, EndsWith("Tie game!\n"));
}

TEST_F(ClientCommands, TheServersComputerPlaysAndAllowsHints) {
  const Finished game = user.run({"create", "--bot", "1", "--rows", "1", "--cols", "3", "--n", "3"},
                                 "2\nhint\nresign\n");
  EXPECT_EQ(game.status, 0);
  EXPECT_THAT(game.output, testing::ContainsRegex("Hint: column [13] draws"));
}

TEST_F(ClientCommands, AMissingRoomIsSaid) {
  for (const char* verb : {"join", "watch", "replay", "analyze"}) {
    const Finished finished = user.run({verb, server.address() + "/K7M2QX"});
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.errors, HasSubstr("K7M2QX")) << verb;
  }
}

TEST_F(ClientCommands, AGameGoesOnWhereNothingCanBeSaved) {
  user.options.environment["XDG_STATE_HOME"] = "/dev/null";
  const Finished game = user.run({"create", "--bot", "1"}, "resign\n");
  EXPECT_EQ(game.status, 0);
  EXPECT_THAT(game.output, HasSubstr("You can play, but not return"));
}

TEST(OfflineCommands, LocalAsksForNamesAlsoFromThePlainMenu) {
  EXPECT_THAT(Player().run({"local", "--n", "1"}, "Ada\n\x01\nBo\n4\nyes\n4\n").output,
              EndsWith("Score: Ada 1, Bo 1.\nBo won!\n"));
  EXPECT_THAT(Player().run({}, "7\nAda\nBo\n1\n1\n\n\n\n1\n").output, EndsWith("Tie game!\n"));
}

TEST(OfflineCommands, APositionIsReplayedWithoutAServer) {
  EXPECT_THAT(Player().run({"replay", "1,2,1", "--rows", "2", "--cols", "3", "--n", "2"}).output,
              EndsWith("Player 1 won!\n"));
}

TEST(OfflineCommands, OverUnderAsksUnlessTold) {
  const auto verdict = testing::ContainsRegex(
      "The number was ([6-9]|10). Correct!\n$|The number was [1-5]. Incorrect.\n$");
  EXPECT_THAT(Player().run({"over-under", "over"}).output, verdict);
  EXPECT_THAT(Player().run({"over-under"}, "maybe\nOver\n").output, verdict);
  EXPECT_EQ(Player().run({"over-under"}).status, 1);
}

TEST(OfflineCommands, SolveAndAnalyzeTakeTheirFlags) {
  const Finished solved = Player().run({"solve", "--rows", "3", "--cols", "3", "--n", "3", "--hash",
                                        "1", "--threads", "2", "--time", "60", "--stats"},
                                       "-\n");
  EXPECT_EQ(solved.output, "- 0\n");
  EXPECT_THAT(solved.errors, HasSubstr("nodes"));
  EXPECT_THAT(Player().run({"analyze", "-", "--rows", "1", "--cols", "1", "--n", "1"}).output,
              HasSubstr("wins in 1"));
}

TEST(OfflineCommands, AWrongCallIsStatusTwoAndNamesItsCause) {
  const std::map<Command, std::string> causes{
      {{"crate"}, "\"crate\" is not a command"},
      {{"join"}, "INVITE"},
      {{"solve", "--threads", "0"}, "--threads"},
      {{"duel", "level:6", "level:1"}, "level:1 to level:5"},
      {{"tournament", "create", "--minutes", "5", "--games", "2"}, "--games"},
      {{"create", "--rows", "3.5"}, "--rows"},
      {{"create", "--clock", "soon"}, "3+2"},
      {{"create", "--name", "a\tb"}, "control character"},
      {{"local", "--bot", "6"}, "1 to 5"},
      {{"local", "--from", "48"}, "--from: In that position, move 2"},
      {{"local", "--from", "4", "--swap"}, "not both"},
      {{"create", "--days", "15"}, "1 to 14"},
      {{"create", "--days", "3", "--clock", "3+2"}, "--days: A game can have a clock or days"},
      {{"create", "--rated", "--bot", "2"}, "cannot be rated"},
      {{"match", "--rated", "--rows", "5"}, "--rated: A rated game needs"},
      {{"replay", "1111111"}, "column 1 is full"},
      {{"--theme", "pink"}, "color-blind"},
      {{"list", "--ca", "/dev/null/none"}, "no file"}};
  for (const auto& [arguments, cause] : causes) {
    const Finished finished = Player().run(arguments);
    EXPECT_EQ(finished.status, 2) << cause;
    EXPECT_THAT(finished.errors, HasSubstr(cause));
    EXPECT_EQ(finished.output, "");
  }
  EXPECT_THAT(Player().run({"join", "--help"}).output, HasSubstr("INVITE"));
  EXPECT_THAT(Player().run({"--version"}).output, testing::StartsWith("connectn "));
}

TEST(OfflineCommands, TheFlagsOfEveryCommandAreTakenWhereTheyChangeNothing) {
  const Player user;
  const Finished usual = user.run({"solve"}, "4455\n");
  EXPECT_EQ(usual.errors, "");
  for (const Command& flag : {Command{"--bell"}, Command{"--plain"}, Command{"--theme", "classic"},
                              Command{"--ca", user.home.write("ca.pem", "")}}) {
    Command command = flag;
    command.insert(command.begin(), "solve");
    const Finished finished = user.run(command, "4455\n");
    EXPECT_EQ(finished.errors, "");
    EXPECT_EQ(finished.output, usual.output);
    EXPECT_EQ(finished.status, 0);
  }
  EXPECT_EQ(user.run({"local", "--bot", "1", "--bell", "--plain"}, "resign\n").errors, "");
}

TEST(OfflineCommands, AnInvisibleNameBecomesTheDefault) {
  const Finished game =
      Player().run({"local", "--n", "1", "--name", "\u200B", "--name2", "\u3164"}, "1\nyes\n1\n");
  EXPECT_EQ(game.status, 0);
  EXPECT_THAT(game.output, HasSubstr("ada won!"));
  EXPECT_THAT(game.output, HasSubstr("Player 2 won!"));
  EXPECT_EQ(game.errors, "");
}

TEST(OfflineCommands, AMissedBlockIsNamedOnABoardThatCannotBeSolved) {
  EXPECT_THAT(
      Player()
          .run({"local", "--rows", "7", "--cols", "9", "--n", "5", "--name", "A", "--name2", "B"},
               "5\n5\n4\n6\n3\n7\n2\n9\n1\nanalyze\nquit\n")
          .output,
      HasSubstr("column 9 loses in 1; column 1 stops that"));
}

}  // namespace
}  // namespace connectn::test
