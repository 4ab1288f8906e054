#include <csignal>
#include <nlohmann/json.hpp>

#include "tests/client/support/player.hpp"

namespace connectn::test {
namespace {

using Json = nlohmann::json;
using testing::ContainsRegex;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

/// Plays the first open column.
const std::string leftmost =
    R"(while read -r turn; do rest=${turn#*legal???}; echo ${rest%%[],]*}; done)";

/// One user, who runs the server's tournaments and all the engines from one home.
class Competition : public testing::Test {
 protected:
  Competition() {
    user.options.environment["CONNECTN_SERVER"] = server.address();
    user.options.environment["SHELL"] = "/bin/sh";
  }

  std::string organize(Command flags) {
    flags.insert(flags.begin(), {"tournament", "create"});
    const auto creator = user.start(flags);
    link = "http://" + creator->rest_of_line("    http://");
    return creator->rest_of_line("connectn tournament enter ");
  }

  std::unique_ptr<Process> enter(const std::string& invite, const std::string& engine,
                                 const Command& flags = {}) {
    Command command{"tournament", "enter", invite, "--engine", engine};
    command.insert(command.end(), flags.begin(), flags.end());
    auto entrant = user.start(command);
    entrant->wait_for_output("Entered");
    return entrant;
  }

  Json standings(const std::string& invite) {
    return Json::parse(user.run({"tournament", "standings", invite, "--json"}).output);
  }

  TestServer server;
  Player user;
  std::string link;
};

TEST_F(Competition, AClassPlaysThroughFaultyEnginesAndAKilledServer) {
  const std::string invite = organize({"--title", "CS 101", "--rows", "4", "--cols", "4", "--n",
                                       "3", "--random-opening", "1", "--first-move", "3600"});
  const std::string gate = user.home.file("go on");
  const std::string held_up =
      "read -r turn; echo held >&2; until [ -e '" + gate + "' ]; do sleep 0.05; done; exit 3";
  const auto good = enter(link, leftmost, {"--name", "=good"});
  const auto built_in = enter(invite, "level:1");
  const auto illegal = enter(invite, "while read -r turn; do echo 9; done", {"--name", "illegal"});
  const auto crashing = enter(invite, held_up, {"--name", "crashing"});
  EXPECT_THAT(Player().run({"tournament", "start", invite}).errors,
              HasSubstr("Only its organizer"));
  EXPECT_EQ(user.run({"tournament", "start", link}).status, 0);

  crashing->wait_for_errors("held");
  server.restart();
  user.home.write("go on", "");
  for (Process* entrant : {good.get(), built_in.get(), illegal.get(), crashing.get()}) {
    EXPECT_EQ(entrant->wait(), 0) << entrant->errors();
    EXPECT_THAT(entrant->output(), HasSubstr("CS 101 is over."));
  }
  EXPECT_THAT(crashing->errors(), ContainsRegex("forfeits .crash. at position .*exit status 3"));
  EXPECT_THAT(illegal->errors(), HasSubstr("It printed \"9\", but"));
  EXPECT_THAT(good->output(), HasSubstr("=good: Won against illegal, as X in room"));

  const Json result = standings(invite);
  EXPECT_EQ(result["finished"], 12);
  for (const Json& player : result["players"]) {
    EXPECT_EQ(player["wins"].get<int>() + player["draws"].get<int>() + player["losses"].get<int>(),
              6);
  }
  const std::string csv = user.run({"tournament", "standings", invite, "--csv"}).output;
  EXPECT_THAT(csv, HasSubstr(",'=good,"));
  EXPECT_THAT(csv, HasSubstr(",level:1,"));
  EXPECT_THAT(csv, HasSubstr("3,illegal,1,1,0,5,1,false,false\n"));
  EXPECT_FALSE(std::filesystem::exists(user.home.path() / "connectn" / "seats"));
}

TEST_F(Competition, AnEngineThatHangsLosesByTimeAndIsToldToFlush) {
  const std::string invite = organize({"--games", "1", "--first-move", "2"});
  const auto hanging = enter(invite, "read -r turn; sleep 600", {"--name", "hanging"});
  const auto good = enter(invite, "level:1");
  user.run({"tournament", "start", invite});
  EXPECT_EQ(hanging->wait(), 0);
  EXPECT_THAT(hanging->errors(), ContainsRegex("hanging forfeits .silence.*must flush"));
  EXPECT_EQ(standings(invite)["players"][1]["name"], "hanging");
}

TEST_F(Competition, TheSameCommandReturnsToItsEntryAndTwoAtOnceAreTwo) {
  const std::string invite = organize({});
  const auto first = enter(invite, "level:1");
  const auto second = enter(invite, "level:1");
  EXPECT_THAT(second->output(), HasSubstr("level:1 2: "));
  second->signal(SIGKILL);
  second->wait();
  EXPECT_THAT(user.run({"tournament", "withdraw", invite}).errors, HasSubstr("--name"));
  EXPECT_THAT(enter(invite, "level:1")->output(), HasSubstr("level:1 2: "));
  EXPECT_EQ(standings(invite)["entrants"], 2);

  EXPECT_EQ(user.run({"tournament", "withdraw", invite, "--name", "level:1 2"}).status, 0);
  EXPECT_THAT(user.run({"tournament", "enter", invite, "--engine", "./typo"}).errors,
              HasSubstr("cannot run"));
  EXPECT_EQ(standings(invite)["entrants"], 1);
  EXPECT_THAT(user.run({"join", link}).errors, HasSubstr("connectn tournament enter"));
  user.run({"tournament", "stop", invite});
  EXPECT_EQ(first->wait(), 0);
}

TEST_F(Competition, AScriptIsMovedFromGameToGameAndASpectatorSeesTheEnd) {
  const std::string invite = organize({"--rows", "3", "--cols", "3", "--n", "3"});
  const auto engine = enter(invite, leftmost, {"--name", "left"});
  const auto person = user.start({"tournament", "enter", invite});
  person->write("3\n3\n3\n3\n3\n3\n");
  person->wait_for_output("You have entered as Player ");
  const auto spectator = user.start({"tournament", "watch", link});
  spectator->wait_for_output("Not started: 2 entrants.");
  user.run({"tournament", "start", invite});
  for (Process* each : {person.get(), spectator.get(), engine.get()}) {
    EXPECT_EQ(each->wait(), 0);
    EXPECT_THAT(each->output(), EndsWith("won, with 1 point.\n"));
  }
}

TEST_F(Competition, EnginesAreGuestsUnlessTheTournamentIsRated) {
  user.run({"register", "Ada"});
  EXPECT_THAT(enter(organize({}), "level:1")->output(), HasSubstr("level:1: "));
  EXPECT_THAT(enter(organize({"--rated"}), "level:1")->output(), HasSubstr("Ada: "));
}

TEST_F(Competition, AnEngineThatReturnsToAGameIsToldAllItsMoves) {
  const auto person = user.start({"create", "--from", "76"});
  const std::string invite = invite_from(*person);
  person->write("3\n4\n");
  const Player student;
  const auto first_try = student.start({"join", invite, "--name", "Bot", "--move-time", "600",
                                        "--engine", "head -n 1 >/dev/null; echo 0; cat >&2; true"});
  first_try->wait_for_errors(R"("moves":[6,5,2,0,3],)");
  first_try->signal(SIGKILL);
  // Its children hold its standard error open, so this waits for them too.
  first_try->wait();

  const Finished second_try = student.run({"join", invite, "--engine", "head -n 1 >&2"});
  EXPECT_THAT(second_try.errors, HasSubstr(R"("you":"O",)"));
  EXPECT_THAT(second_try.errors, HasSubstr(R"("moves":[6,5,2,0,3],)"));
  EXPECT_THAT(second_try.errors, HasSubstr("Bot forfeits (crash) at position 76314."));
  EXPECT_THAT(second_try.output, EndsWith("Bot resigned.\nada won!\n"));
  EXPECT_THAT(second_try.output, Not(HasSubstr("Choose a column")));
}

TEST_F(Competition, AnEngineSwapsAndClaimsAGameThatItsOpponentHasLeft) {
  server.options().flags = {"--claim-after", "1"};
  server.restart();
  const auto engine = user.start({"create", "--swap", "--first", "O", "--name", "Bot", "--engine",
                                  "read -r turn; echo swap; " + leftmost});
  Player().run({"join", invite_from(*engine)}, "4\n4\n");
  EXPECT_EQ(engine->wait(), 0);
  EXPECT_THAT(engine->output(), HasSubstr("Bot swapped"));
  EXPECT_THAT(engine->output(), EndsWith("ada left the game.\nBot won!\n"));
}

TEST_F(Competition, AnEnginePlaysAPersonOrTheComputerWithoutAServer) {
  const Finished against_person = user.run({"local", "--engine", leftmost, "--name", "Lefty"},
                                           "2\n2\n2\nrematch\n3\n3\n3\n3\n");
  EXPECT_THAT(against_person.output, HasSubstr("Lefty won!"));
  EXPECT_THAT(against_person.output, EndsWith("Score: Lefty 1, ada 1.\nada won!\n"));
  const Finished against_computer = user.run({"local", "--engine", leftmost, "--bot", "4"});
  EXPECT_THAT(against_computer.output, EndsWith("Computer won!\n"));
}

TEST_F(Competition, AnInterruptedDuelPrintsWhatItHasAndLeavesNoProcess) {
  const std::string hangs_later = "mkdir " + user.home.file("once") +
                                  " 2>/dev/null && exit 1; echo hanging >&2; sleep 600 & sleep 600";
  const auto duel = user.start({"duel", hangs_later, "level:1", "--move-time", "600"});
  duel->wait_for_errors("hanging");
  duel->signal(SIGINT);
  EXPECT_EQ(duel->wait(), 128 + SIGINT);
  EXPECT_THAT(duel->output(), HasSubstr("Stopped after 1 of 100 games"));
}

}  // namespace
}  // namespace connectn::test
