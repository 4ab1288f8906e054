#include <csignal>
#include <nlohmann/json.hpp>

#include "tests/client/support/club.hpp"
#include "tests/client/support/terminal.hpp"

namespace connectn::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class OfficeLadder : public Club {
 protected:
  /// Ada challenges Bo and goes away. Returns the room's code.
  std::string challenge(Command flags = {}) const {
    flags.insert(flags.begin(), {"create", "--with", "@bo"});
    const auto creator = ada.start(flags);
    creator->close_input();
    const std::string invite = invite_from(*creator);
    EXPECT_EQ(creator->wait(), 0);
    EXPECT_THAT(creator->output(), AllOf(HasSubstr("challenged Bo"), HasSubstr("expires in")));
    return invite.substr(invite.rfind('/') + 1);
  }

  /// Bo wins a rated game. Returns its code.
  std::string play_rated_game() const {
    std::string code = start_slow_game({"--rated", "--first", "X"});
    ada.run({"resume", code}, "4\n");
    bo.run({"resume", code}, "4\n");
    ada.run({"resume", code}, "resign\n");
    return code;
  }
};

TEST_F(OfficeLadder, AChallengeWakesWaitAndIsAcceptedByItsCommand) {
  register_both();
  EXPECT_EQ(bo.run({"wait", "--timeout", "0"}).status, 3);
  const auto waiting = bo.start({"wait"});
  const std::string code = challenge({"--days", "3"});
  EXPECT_EQ(waiting->wait(), 0);
  const std::string invite = server.address() + '/' + code;
  EXPECT_EQ(waiting->output(),
            "Ada (1500?) challenges you to 6x7, 4 in a row, 3 days a move: connectn join " +
                invite + '\n');
  EXPECT_THAT(bo.run({"games"}).output, ContainsRegex("challenge +Ada .*expires .*connectn join"));
  for (const Command& resume : {Command{"resume"}, Command{"resume", code}}) {
    EXPECT_THAT(bo.run(resume).errors, HasSubstr("Accept with `connectn join " + invite));
  }
  EXPECT_EQ(bo.run({"join", invite}).status, 0);

  const auto turn = nlohmann::json::parse(ada.run({"wait", "--json"}).output);
  EXPECT_EQ(turn["what"], "your_turn");
  EXPECT_EQ(turn["opponent"], "Bo");
  EXPECT_EQ(turn["command"], "connectn resume " + invite);
}

TEST_F(OfficeLadder, AChallengerHearsOfARejectionAndABlockCanBeUndone) {
  register_both();
  const auto challenger = ada.start({"create", "--with", "Bo"});
  const std::string invite = invite_from(*challenger);
  EXPECT_THAT(bo.run({"reject", invite, "--block"}).output, HasSubstr("turned down Ada's"));
  EXPECT_EQ(challenger->wait(), 0);
  EXPECT_THAT(challenger->output(), HasSubstr("turned"));
  EXPECT_EQ(ada.run({"create", "--with", "Bo"}).status, 1);
  EXPECT_THAT(bo.run({"profile", "Ada"}).output, HasSubstr("You block Ada's challenges."));
  EXPECT_EQ(bo.run({"unblock", "ada"}).output, "Ada can challenge you.\n");
  EXPECT_THAT(ada.run({"reject", challenge()}).output, HasSubstr("withdrawn your challenge to Bo"));
  EXPECT_THAT(ada.run({"resume", challenge()}, "leave\n").output, HasSubstr("withdrawn"));
  EXPECT_EQ(bo.run({"games"}).output, "No games to show.\n");
}

TEST_F(OfficeLadder, AGuestWaitsThroughACrashOfTheServer) {
  const std::string code = start_slow_game();
  server.kill();
  const auto waiting = bo.start({"wait"});
  waiting->wait_for_errors("refused");
  server.restart();
  EXPECT_EQ(ada.run({"resume", code}, "4\n").status, 0);
  EXPECT_EQ(waiting->wait(), 0);
  EXPECT_THAT(waiting->output(),
              ContainsRegex("^Your turn against ada, due in .*resume .*" + code));
}

TEST_F(OfficeLadder, WaitSaysWhenThereIsNothingToWaitForAndEndsQuietlyOnCtrlC) {
  const Finished stranger = laptop.run({"wait"});
  EXPECT_EQ(stranger.status, 1);
  EXPECT_THAT(stranger.errors, HasSubstr("nothing to wait for"));

  const std::string code = start_slow_game();
  const auto waiting = bo.start({"wait"});
  ada.run({"resume", code}, "resign\n");
  EXPECT_EQ(waiting->wait(), 1);
  EXPECT_THAT(waiting->errors(), HasSubstr("nothing to wait for"));

  server.stop();
  EXPECT_EQ(bo.run({"wait", "--timeout", "0"}).status, 1);
  const auto interrupted = bo.start({"wait"});
  interrupted->wait_for_errors("\n");
  const std::string errors = interrupted->errors();
  interrupted->signal(SIGINT);
  EXPECT_EQ(interrupted->wait(), 128 + SIGINT);
  EXPECT_EQ(interrupted->output() + interrupted->errors(), errors);
}

TEST_F(OfficeLadder, WaitDoesNotSayThatNothingWaitsIfOneServerHasRefused) {
  const TestServer other;
  register_both();
  ASSERT_EQ(bo.run({"register", "Bo", other.address()}).status, 0);
  bo.options.environment.erase("CONNECTN_SERVER");
  EXPECT_EQ(bo.run({"wait", "--timeout", "0"}).status, 3);
  admin({"ban", "@Bo"});
  EXPECT_EQ(bo.run({"wait", "--timeout", "0"}).status, 1);
}

TEST_F(OfficeLadder, TheHostCanPasteAWholeInviteToMakeItsGameVoid) {
  register_both();
  EXPECT_THAT(admin({"void", server.address() + "/" + play_rated_game()}), HasSubstr("is void"));
}

TEST_F(OfficeLadder, ThePlainMenuSendsAnnouncesAndAnswersAChallenge) {
  register_both();
  const auto menu = bo.start({});
  EXPECT_THAT(ada.run({}, "1\n\n\n\n\n\n\nchallenge\nBo\n\n").output, HasSubstr("challenged Bo"));
  menu->wait_for_output("1 challenge waits for you. Type next");
  menu->write("next\nreject\n");
  menu->wait_for_output("You have turned down Ada's challenge.");
}

TEST_F(OfficeLadder, AFinishedGameInThePlainMenuLeadsToAnotherLikeIt) {
  register_both();
  play_rated_game();
  EXPECT_THAT(
      ada.run({}, "10\nchallenge 1\n").output,
      AllOf(HasSubstr("challenged Bo"), ContainsRegex("Room .{6}: .*3 days a move, rated")));
}

TEST_F(OfficeLadder, TheWindowsTitleCountsWhatWaitsAndIsPutBack) {
  register_both();
  Terminal terminal;
  terminal.run("connectn login " + server.address());
  terminal.wait_for("Your key for");
  terminal.type(key_of(bo).substr(0, 32) + '\r');
  EXPECT_EQ(terminal.wait_for_status(), 0);
  terminal.run("connectn");
  terminal.wait_for("Quick match");
  challenge();
  terminal.wait_for("1 challenge waits for you.");
  terminal.type("q");
  EXPECT_EQ(terminal.wait_for_status(), 0);
  EXPECT_THAT(terminal.written(),
              AllOf(HasSubstr("\x1B[22;2t\x1B]2;(1) Connect-N\a"), HasSubstr("\x1B[23;2t")));
}

TEST_F(OfficeLadder, AVoidGameAndAPastSeasonAreShownAsSuch) {
  register_both();
  admin({"void", play_rated_game()});
  EXPECT_THAT(bo.run({"games"}).output, HasSubstr("\nvoid "));
  const auto games = nlohmann::json::parse(bo.run({"games", "--json"}).output)["games"];
  EXPECT_THAT(bo.run({"replay", games[0]["invite"]}).output, HasSubstr("declared this game void"));

  play_rated_game();
  admin({"new-season", "Spring"});
  EXPECT_THAT(bo.run({"leaderboard"}).output,
              AllOf(HasSubstr("--season: Spring"), Not(HasSubstr("Bo"))));
  EXPECT_THAT(bo.run({"leaderboard", "--season", "spring"}).output,
              ContainsRegex("Season Spring.*1 +Bo"));
  EXPECT_EQ(bo.run({"leaderboard", "--season", "Winter"}).status, 1);
}

TEST_F(OfficeLadder, ARenamedPlayerKeepsKeySeatsAndHistory) {
  register_both();
  play_rated_game();
  const std::string code = start_slow_game();
  admin({"rename", "Ada", "Adele"});
  const Finished games = ada.run({"games"});
  EXPECT_THAT(games.output, ContainsRegex("your turn +Bo .*\nlost -[0-9]+ +Bo"));
  EXPECT_EQ(games.errors, "");
  EXPECT_THAT(ada.run({"whoami"}).output, HasSubstr("Adele on"));
  EXPECT_THAT(ada.run({"resume", code}, "4\n").output, HasSubstr("Adele (X) played"));
  admin({"rename", "Adele", "Addie"});
  ada.run({"logout"});
  EXPECT_THAT(ada.run({"resume", code}).errors, HasSubstr("No seat in room"));
}

TEST_F(OfficeLadder, UnregisterNeedsAYesAndForgetsTheKey) {
  register_both();
  const Finished unasked = ada.run({"unregister"}, "yes\n");
  EXPECT_EQ(unasked.status, 1);
  EXPECT_THAT(unasked.errors, HasSubstr("--yes"));
  EXPECT_EQ(bo.run({"profile", "Ada"}).status, 0);
  EXPECT_EQ(ada.run({"unregister", "--yes"}).status, 0);
  EXPECT_EQ(bo.run({"profile", "Ada"}).status, 1);
  EXPECT_THAT(ada.run({"whoami"}).errors, HasSubstr("You are a guest"));
}

TEST_F(OfficeLadder, NotifySaysWhenTheHostHasNoNtfyServer) {
  register_both();
  const Finished notify = ada.run({"notify", "on"});
  EXPECT_EQ(notify.status, 1);
  EXPECT_THAT(notify.errors, HasSubstr("--ntfy"));
}

class OfficeLadderWithPhones : public Club {
 protected:
  /// The second server only stands where an ntfy server would, and takes no message.
  OfficeLadderWithPhones() {
    server.options().flags = {"--ntfy", "http://127.0.0.1:" + std::to_string(receiver.web_port())};
    server.restart();
  }

  TestServer receiver;
};

TEST_F(OfficeLadderWithPhones, NotifyShowsTheTopicUntilItIsTurnedOff) {
  register_both();
  const auto topic = HasSubstr("    http://127.0.0.1:" + std::to_string(receiver.web_port()) + '/');
  EXPECT_THAT(ada.run({"notify"}).output, HasSubstr("connectn notify on"));
  EXPECT_THAT(ada.run({"notify", "on", server.address()}).output,
              AllOf(topic, HasSubstr("test message")));
  EXPECT_THAT(ada.run({"notify", server.address()}).output,
              AllOf(topic, Not(HasSubstr("test message"))));
  EXPECT_THAT(ada.run({"notify", "off"}).output, HasSubstr("Notifications are off"));
}

}  // namespace
}  // namespace connectn::test
