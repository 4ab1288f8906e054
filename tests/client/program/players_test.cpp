#include <csignal>
#include <regex>

#include "tests/client/support/club.hpp"
#include "tests/client/support/terminal.hpp"

namespace connectn::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

TEST_F(Club, ARatedGameIsPlayedAMoveAtATimeAndShowsInEveryList) {
  register_both();
  const std::string code = start_slow_game({"--rated", "--first", "X"});
  EXPECT_THAT(ada.run({"games"}).output,
              ContainsRegex("your turn +Bo \\(1500\\?\\) +6x7.*rated.*due in .*resume .*" + code));
  EXPECT_EQ(ada.run({"resume", code}, "4\n").status, 0);
  EXPECT_THAT(ada.run({"games", "--json"}).output, HasSubstr(R"("turn":"O","your_turn":false)"));
  EXPECT_EQ(bo.run({"resume", code}, "4\n").status, 0);
  EXPECT_EQ(ada.run({"resume", code}, "resign\n").status, 0);

  EXPECT_THAT(bo.run({"games"}).output,
              ContainsRegex("won \\+[0-9]+ +Ada .*replay .*" + code + " --game 1"));
  EXPECT_THAT(laptop.run({"leaderboard", "--csv"}).output,
              ContainsRegex("\n1,Bo,1[6-9]..,true,1,0,0\n2,Ada,1[1-4]..,true,0,0,1\n"));
  EXPECT_THAT(laptop.run({"profile", "ada"}).output,
              AllOf(HasSubstr("Ada: rating 1"), HasSubstr("0 wins, 0 draws, 1 loss")));
  EXPECT_THAT(laptop.run({"profile", "ada"}).output,
              AllOf(ContainsRegex("lost -[0-9]+ +Bo .*private"), Not(HasSubstr(code))));
  EXPECT_THAT(
      laptop.run({"profile", "ada", "--json"}).output,
      AllOf(HasSubstr(R"("outcome":"loss")"), Not(HasSubstr("invite")), Not(HasSubstr("room"))));
}

TEST_F(Club, TheKeyBringsAPlayersGamesToASecondDevice) {
  register_both();
  const std::string code = start_slow_game();
  EXPECT_EQ(laptop.run({"resume", code}).status, 1);
  EXPECT_EQ(laptop.run({"login"}, std::string(32, 'a')).status, 1);
  EXPECT_THAT(laptop.run({"login"}, key_of(ada)).output, HasSubstr("You are Ada"));
  const std::string link = "http://127.0.0.1:" + std::to_string(server.web_port()) + '/' + code;
  for (const Command& way : {Command{"resume"}, Command{"resume", code}, Command{"join", link}}) {
    EXPECT_THAT(laptop.run(way, "quit\n").output, HasSubstr("Your turn, Ada")) << way[0];
  }
  EXPECT_THAT(laptop.run({"resume", "K7M2QX"}).errors, HasSubstr("You hold no seat"));
  EXPECT_THAT(laptop.run({"register", "Cy"}).errors, HasSubstr("already Ada"));
  EXPECT_THAT(laptop.run({"logout"}).output, HasSubstr(key_of(ada)));
  EXPECT_THAT(laptop.run({"whoami"}).errors, HasSubstr("You are a guest"));
}

TEST_F(Club, LoggingOutGivesUpThePlayersSeats) {
  register_both();
  const std::string code = start_slow_game();
  ada.run({"logout"});
  EXPECT_THAT(ada.run({"resume", code}).errors, HasSubstr("No seat in room"));
}

TEST_F(Club, LoggingOutSaysIfTheServerCouldNotBeAsked) {
  register_both();
  server.stop();
  const Finished logout = ada.run({"logout"});
  EXPECT_EQ(logout.status, 0);
  EXPECT_THAT(logout.errors, AllOf(HasSubstr("refused"), HasSubstr("could not be asked")));
}

TEST_F(Club, AServerAndACodeMayBeTwoWords) {
  const std::string code = start_slow_game();
  EXPECT_THAT(bo.run({"join", server.address(), code}).output, HasSubstr("Room " + code));
}

TEST_F(Club, AGuestsGamesAreListedWithoutDisturbingOne) {
  const auto playing = ada.start({"create", "--n", "1"});
  const auto second = bo.start({"join", invite_from(*playing), "--name", "=Bo"});
  playing->write("4\nrematch\n");
  second->write("accept\n");
  second->wait_for_output("Your turn");
  EXPECT_THAT(ada.run({"games"}).output,
              ContainsRegex("their turn +=Bo .*\nwon +=Bo .*--game 1\n"));
  EXPECT_THAT(ada.run({"games", "--csv"}).output, HasSubstr(",'=Bo,"));
  second->write("1\n");
  playing->wait_for_output("=Bo won!");
}

TEST_F(Club, ARoomThatTheHostClosedIsNotListedAsOpen) {
  const std::string played = start_slow_game();
  const std::string empty = start_slow_game();
  ada.run({"resume", played}, "4\n");
  for (const std::string& code : {played, empty}) admin({"close", code});
  EXPECT_THAT(bo.run({"games"}).output,
              AllOf(ContainsRegex("unfinished .*" + played), Not(HasSubstr(empty))));
}

TEST_F(Club, AScriptMakesOneMoveInAnOrdinaryGameToo) {
  const auto creator = ada.start({"create", "--bot", "1"});
  const std::string code = creator->rest_of_line("Room ").substr(0, 6);
  creator->signal(SIGKILL);
  creator->wait();
  EXPECT_EQ(ada.run({"resume", code}, "9\n").status, 1);
  const Finished move = ada.run({"resume", code}, "4\n");
  EXPECT_EQ(move.status, 0);
  EXPECT_THAT(move.output, HasSubstr("played column 4"));
}

TEST_F(Club, AResetKeyIsExplainedAndLeavesAGuest) {
  register_both();
  const std::string code = start_slow_game();
  const std::string report = admin({"reset-key", "Ada"});
  const auto explained = HasSubstr("no longer knows your key as Ada");
  EXPECT_THAT(ada.run({"resume"}).errors, AllOf(explained, Not(HasSubstr("has closed"))));
  EXPECT_THAT(ada.run({"whoami"}).errors, explained);
  EXPECT_THAT(ada.run({"create", "--bot", "1"}, "resign\n").output,
              AllOf(explained, HasSubstr("resigned")));
  std::smatch key;
  ASSERT_TRUE(std::regex_search(report, key, std::regex("[0-9a-f]{32}")));
  EXPECT_EQ(ada.run({"login"}, key.str()).status, 0);
  EXPECT_THAT(ada.run({"resume"}, "quit\n").output, AllOf(HasSubstr(code), HasSubstr("Your turn")));
}

TEST_F(Club, ABannedPlayerIsToldWhyAndDoesNotComeBack) {
  register_both();
  const auto waiting = bo.start({"create"});
  invite_from(*waiting);
  admin({"say", "Behave."});
  waiting->wait_for_output("The host says: Behave.");
  admin({"ban", "@Bo", "--why", "rude chat"});
  EXPECT_EQ(waiting->wait(), 1);
  EXPECT_THAT(waiting->errors(), HasSubstr("rude chat"));
  for (const char* verb : {"resume", "games", "leaderboard"})
    EXPECT_THAT(bo.run({verb}).errors, HasSubstr("rude chat")) << verb;
}

TEST_F(Club, NobodyIsRegisteredWhoseKeyCannotBeSaved) {
  bo.options.environment["XDG_STATE_HOME"] = "/dev/null";
  EXPECT_THAT(bo.run({"register", "Bo"}).errors, HasSubstr("Nothing was registered"));
  EXPECT_EQ(ada.run({"register", "Bo"}).status, 0);
}

TEST_F(Club, ThePlainMenuHasMoreRulesAndOpensMyGames) {
  const std::string usual_answers = "1\n\n\n\n\n\n\n\n";
  const Finished created = ada.run({}, usual_answers + "more\n\nyes\n\n3\n\n");
  EXPECT_THAT(created.output, HasSubstr("3 days a move, swap rule"));
  EXPECT_THAT(ada.run({}, "10\n1\n").output,
              AllOf(ContainsRegex("1\\. +waiting"), HasSubstr("connectn join")));
}

class ClubWithPassword : public Club {
 protected:
  ClubWithPassword() : Club({.flags = {"--password", "open sesame"}}) {}
};

TEST_F(ClubWithPassword, TheVariableGoesOnlyToTheDefaultServerAndAKeyStandsInForIt) {
  EXPECT_THAT(ada.run({"list"}).errors,
              AllOf(HasSubstr("needs a password"), HasSubstr("CONNECTN_PASSWORD")));
  ada.options.environment["CONNECTN_PASSWORD"] = "sesame";
  EXPECT_THAT(ada.run({"create"}).errors, HasSubstr("That is not the password"));
  ada.options.environment["CONNECTN_PASSWORD"] = "open sesame";
  bo.options.environment["CONNECTN_PASSWORD"] = "open sesame";
  const TestServer other({.flags = {"--password", "open sesame"}});
  EXPECT_THAT(bo.run({"list", other.address()}).errors, HasSubstr("needs a password"));
  EXPECT_THAT(bo.run({"list", "tcp://" + server.address()}).errors, HasSubstr("needs a password"));
  EXPECT_EQ(ada.run({"register", "Ada"}).status, 0);
  ada.options.environment.erase("CONNECTN_PASSWORD");
  EXPECT_EQ(ada.run({"list"}).status, 0);
}

TEST_F(ClubWithPassword, NeitherPasswordNorKeyIsEchoed) {
  Terminal terminal;
  terminal.run("connectn register Ada " + server.address());
  terminal.wait_for("Password?");
  terminal.type("open sesame\r");
  EXPECT_EQ(terminal.wait_for_status(), 0);
  bo.options.environment["CONNECTN_PASSWORD"] = "open sesame";
  bo.run({"register", "Bo"});
  const std::string key = key_of(bo).substr(0, 32);
  terminal.run("connectn login " + server.address());
  terminal.wait_for("Your key for");
  terminal.type(key + '\r');
  EXPECT_EQ(terminal.wait_for_status(), 0);
  EXPECT_THAT(terminal.written(),
              AllOf(HasSubstr("You are Bo"), Not(HasSubstr("sesame")), Not(HasSubstr(key))));
  EXPECT_TRUE(terminal.is_restored());
}

}  // namespace
}  // namespace connectn::test
