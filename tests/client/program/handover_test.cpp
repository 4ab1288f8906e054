#include <regex>

#include "tests/client/support/player.hpp"
#include "tests/client/support/terminal.hpp"
#include "tests/support/line_client.hpp"

namespace connectn::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string found_in(const std::string& text, const char* pattern) {
  std::smatch match;
  EXPECT_TRUE(std::regex_search(text, match, std::regex(pattern))) << pattern << " in " << text;
  return match[1];
}

std::string address_in(const std::string& offer) { return found_in(offer, R"(takeover (\S+))"); }
std::string link_in(const std::string& offer) { return found_in(offer, R"((http://\S+))"); }
std::string code_in(const std::string& offer) { return found_in(offer, "([0-9a-f]{32})"); }

class Handovers : public testing::Test {
 protected:
  explicit Handovers(ServerOptions options = {}) : server(std::move(options)) {}

  /// Ada makes it and Bo joins. Both then leave, with Ada to move. Returns its code.
  std::string start_slow_game() const {
    const std::string invite =
        found_in(ada.run({"create", server.address(), "--days", "3", "--name", "Ada"}).output,
                 R"(join (\S+))");
    EXPECT_EQ(bo.run({"join", invite, "--name", "Bo"}).status, 0);
    return invite.substr(invite.rfind('/') + 1);
  }

  std::string offer_of_player(const Player& player, const std::string& name) const {
    EXPECT_EQ(player.run({"register", name, server.address()}).status, 0);
    return player.run({"handover"}).output;
  }

  TestServer server;
  Player ada;
  Player bo;
  Player laptop;
};

TEST_F(Handovers, BringAPlayerASeatATournamentAndAnEntryOnce) {
  const std::string room = start_slow_game();
  const std::string tournament =
      ada.run({"tournament", "create", server.address()}).output.substr(11, 6);
  const std::string invite = server.address() + '/' + tournament;
  ada.start({"tournament", "enter", invite, "--name", "Cy"})->wait_for_output("entered as Cy");
  const std::string offer = offer_of_player(ada, "Ada");
  const std::string key = ada.run({"whoami", "--key"}).output;
  EXPECT_THAT(offer, Not(HasSubstr(key.substr(0, 32))));

  EXPECT_EQ(laptop.run({"takeover", address_in(offer)}).status, 0);
  EXPECT_EQ(laptop.run({"whoami", "--key"}).output, key);
  EXPECT_THAT(laptop.run({"resume", room}, "4\n").output, HasSubstr("played column 4"));
  EXPECT_THAT(laptop.run({"tournament", "withdraw", invite}).output, HasSubstr("Cy has withdrawn"));
  EXPECT_EQ(laptop.run({"tournament", "stop", invite}).status, 0);

  EXPECT_THAT(bo.run({"takeover", address_in(offer)}).errors, HasSubstr("works only once"));
  EXPECT_EQ(ada.run({"whoami"}).status, 0) << "The first device keeps everything.";
}

TEST_F(Handovers, OfOneRoomCarryNothingElseAndJoinPlaysOn) {
  const std::string room = start_slow_game();
  offer_of_player(ada, "Ada");
  const std::string offer = ada.run({"handover", room}).output;
  EXPECT_THAT(laptop.run({"join", link_in(offer)}, "4\n").output, HasSubstr("played column 4"));
  EXPECT_THAT(laptop.run({"whoami"}).errors, HasSubstr("You are a guest"));
}

TEST_F(Handovers, AreReadAndWrittenAsThePageDoes) {
  LineClient page(server.web_port(), {.websocket = true});
  const std::string offer = offer_of_player(ada, "Ada");
  const std::string key = ada.run({"whoami", "--key"}).output.substr(0, 32);
  EXPECT_EQ(page.ask<proto::Takeover>(proto::request::Takeover{code_in(offer)}).text,
            R"({"player":{"key":")" + key + R"(","name":"Ada"},"version":1})");

  const std::string text = R"({"version":1,"new":[],"player":{"name":"A","key":")" + key + "\"}}";
  const std::string link = "http://127.0.0.1:" + std::to_string(server.web_port()) + "/#take=";
  const auto new_link = [&] {
    return link + page.ask<proto::Handover>(proto::request::Handover{text}).code;
  };
  EXPECT_THAT(laptop.run({"login", new_link()}).output, HasSubstr("You are Ada"));
  EXPECT_THAT(bo.run({"login", server.address()}, new_link()).output, HasSubstr("You are Ada"));
}

TEST_F(Handovers, ReplaceAnotherPlayerOnlyWithConsentAndLoseNeitherKey) {
  const std::string offer = offer_of_player(ada, "Ada");
  offer_of_player(bo, "Bo");
  const Finished unasked = bo.run({"takeover", address_in(offer)}, "yes\n");
  EXPECT_EQ(unasked.status, 1);
  EXPECT_THAT(unasked.output, HasSubstr("You are still Bo"));
  EXPECT_THAT(bo.run({"whoami"}).output, HasSubstr("Bo on"));

  EXPECT_EQ(bo.run({"takeover", address_in(ada.run({"handover"}).output), "--yes"}).status, 0);
  EXPECT_THAT(bo.run({"whoami"}).output, HasSubstr("Ada on"));
  EXPECT_THAT(bo.run({"logout"}).output, HasSubstr("An earlier key, as Bo"));
}

TEST_F(Handovers, AKeyOutlivesAKillAtTheQuestion) {
  const std::string offer = offer_of_player(ada, "Ada");
  Terminal terminal;
  terminal.run("connectn register Bo " + server.address());
  EXPECT_EQ(terminal.wait_for_status(), 0);
  terminal.run("connectn takeover " + address_in(offer));
  terminal.wait_for("Play there as Ada from now on?");
  terminal.signal(SIGKILL);
  terminal.wait_for_status();
  terminal.run("connectn logout");
  terminal.wait_for("An earlier key, as Ada");
}

TEST_F(Handovers, AreNotUsedUpWhereNothingCanBeSaved) {
  const std::string offer = offer_of_player(ada, "Ada");
  bo.options.environment["XDG_STATE_HOME"] = "/dev/null";
  EXPECT_THAT(bo.run({"takeover", address_in(offer)}).errors, HasSubstr("the link still works"));
  EXPECT_EQ(laptop.run({"takeover", server.address(), code_in(offer)}).status, 0);
}

TEST_F(Handovers, SayWhenThereIsNothingToHandOver) {
  for (const Command& command : {Command{"handover"}, Command{"handover", "K7M2QX"},
                                 Command{"handover", server.address()}}) {
    const Finished finished = ada.run(command);
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.errors, HasSubstr("nothing to hand over"));
  }
}

class HandoversWithoutAPage : public Handovers {
 protected:
  HandoversWithoutAPage() : Handovers({.flags = {"--no-web"}}) {}
};

TEST_F(HandoversWithoutAPage, MoveARunningGameAndTheFirstDeviceLetsGo) {
  const auto first = ada.start({"create", server.address(), "--bot", "1"});
  first->write("handover\n");
  const std::string address = first->rest_of_line("connectn takeover ");
  EXPECT_THAT(laptop.run({"join", address}, "resign\n").output, HasSubstr("resigned"));
  EXPECT_EQ(first->wait(), 1);
  EXPECT_THAT(first->output() + first->errors(),
              AllOf(HasSubstr("resumed somewhere else"), Not(HasSubstr("#take="))));
}

TEST_F(Handovers, AClientThatWakesLeavesTheSeatToTheDeviceInUse) {
  const auto sleeper = ada.start({"create", server.address(), "--bot", "1"});
  sleeper->write("handover\n");
  const std::string address = sleeper->rest_of_line("connectn takeover ");
  const std::string room = found_in(laptop.run({"takeover", address}).output, R"(resume (\S+))");
  sleeper->signal(SIGSTOP);
  server.restart();
  const auto in_use = laptop.start({"join", room});
  in_use->wait_for_output("Your turn");

  sleeper->signal(SIGCONT);
  EXPECT_EQ(sleeper->wait(), 1);
  EXPECT_THAT(sleeper->errors(), HasSubstr("To take it back: connectn resume"));
  in_use->write("4\n");
  in_use->wait_for_output("played column 4");
}

}  // namespace
}  // namespace connectn::test
