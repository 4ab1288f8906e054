#include <csignal>

#include "tests/client/support/player.hpp"

namespace connectn::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

const std::string login = "jsmith42";

class LoginName : public testing::Test {
 protected:
  LoginName() {
    user.options.environment["LOGNAME"] = login;
    for (Player* player : {&user, &other})
      player->options.environment["CONNECTN_SERVER"] = server.address();
  }

  static std::string players_in(Process& joiner) {
    joiner.wait_for_output("to move.");
    return joiner.output();
  }

  /// What the other player is shown, on joining the room that the user makes like this.
  std::string seen_by_joiner(const Command& command, std::string_view input = "") const {
    const auto creator = user.start(command);
    creator->write(input);
    return players_in(*other.start({"join", invite_from(*creator), "--name", "Bo"}));
  }

  /// What the user is shown, on joining the room that the other player makes like this.
  std::string seen_on_joining(const Command& command, bool creator_stays = true) const {
    const auto creator = other.start(command);
    const std::string invite = invite_from(*creator);
    if (!creator_stays) {
      creator->signal(SIGKILL);
      creator->wait();
    }
    return players_in(*user.start({"join", invite}));
  }

  static auto shows_only(const std::string& name) {
    return AllOf(HasSubstr(name), Not(HasSubstr(login)));
  }

  TestServer server;
  Player user;
  Player other;
};

TEST_F(LoginName, IsShownToFriends) {
  EXPECT_THAT(seen_by_joiner({"create"}), HasSubstr(login));
  EXPECT_THAT(seen_on_joining({"create"}), HasSubstr(login));
}

TEST_F(LoginName, IsNotShownInTheLobby) {
  EXPECT_THAT(seen_by_joiner({"create", "--public"}), shows_only("Player 1"));
  EXPECT_THAT(seen_by_joiner({"create", "--public", "--name", "\u200B"}), shows_only("Player 1"));
  EXPECT_THAT(seen_by_joiner({"match"}), shows_only("Player 1"));
  EXPECT_THAT(seen_on_joining({"create", "--public"}), shows_only("Player 2"));
  EXPECT_THAT(seen_on_joining({"create", "--public"}, false), shows_only("Player 2"));
}

TEST_F(LoginName, IsNeitherSentNorSavedByTheMenu) {
  const std::string usual_answers(7, '\n');
  user.run({}, "6\n" + usual_answers + "quit\nquit\n");
  EXPECT_THAT(seen_by_joiner({}, "4\n" + usual_answers), shows_only("Player 1"));
}

TEST_F(LoginName, ThatAnEarlierMenuSavedIsNotTakenForAChoice) {
  std::filesystem::create_directory(user.home.path() / "connectn");
  std::ignore =
      user.home.write("connectn/preferences.json", R"({"version":1,"name":")" + login + "\"}");
  EXPECT_THAT(seen_by_joiner({"match"}), shows_only("Player 1"));
  user.run({}, "9\n" + login + "\n\n\n\nquit\n");
  EXPECT_THAT(seen_by_joiner({"match"}), HasSubstr(login));
}

TEST_F(LoginName, IsNotShownInATournament) {
  const std::string code =
      other.run({"tournament", "create"}).output.substr(std::string("Tournament ").size(), 6);
  const auto person = user.start({"tournament", "enter", code});
  person->wait_for_output("You have entered as Player 1.");
  const auto engine = user.start({"tournament", "enter", code, "--engine", "level:1"});
  engine->wait_for_output("level:1");
  EXPECT_THAT(other.run({"tournament", "standings", code}).output, shows_only("Player 1"));
}

TEST_F(LoginName, ARegisteredNameInATournamentIsForItsOwnerAndTheirEngine) {
  ASSERT_EQ(user.run({"register", "Ada"}).status, 0);
  const std::string code =
      other.run({"tournament", "create"}).output.substr(std::string("Tournament ").size(), 6);
  const Command enter{"tournament", "enter", code, "--name", "ada", "--engine", "level:1"};
  EXPECT_THAT(other.run(enter).errors, HasSubstr("Ada is a registered player"));
  const auto engine = user.start(enter);
  engine->wait_for_output("Ada");
  EXPECT_THAT(other.run({"tournament", "standings", code, "--json"}).output,
              HasSubstr(R"("registered":true)"));
}

}  // namespace
}  // namespace connectn::test
