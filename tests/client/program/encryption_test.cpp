#include <filesystem>
#include <regex>

#include "tests/client/support/interceptor.hpp"
#include "tests/client/support/player.hpp"
#include "tests/support/line_client.hpp"

namespace connectn::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// Ada and Bo reach a server that has a password only through an interceptor.
class Encryption : public testing::Test {
 protected:
  void use(const std::string& address) {
    for (Player* player : {&ada, &bo}) {
      player->options.environment["CONNECTN_SERVER"] = address;
      player->options.environment["CONNECTN_PASSWORD"] = password;
    }
  }

  /// Ada registers and opens a slow game, which Bo joins as a guest. They chat, and she moves.
  /// Returns all that they saw.
  std::string play_a_session() {
    std::string seen = ada.run({"register", "Ada"}).output;
    const std::string created = ada.run({"create", "--days", "3"}).output;
    room = created.substr(created.find("Room ") + 5, 6);
    seen += created + bo.run({"join", room, "--name", "Bo"}, "say " + chat + '\n').output;
    const Finished moved = ada.run({"resume", room}, "4\n");
    EXPECT_EQ(moved.status, 0) << moved.errors;
    EXPECT_THAT(moved.output, HasSubstr(chat));
    tournament = ada.run({"tournament", "create"}).output.substr(11, 6);
    return seen + moved.output;
  }

  /// The password, the chat, and every key and token that is saved.
  std::vector<std::string> secrets() const {
    std::vector<std::string> found{password, chat};
    const std::regex secret(R"re("(key|token)": "(\w{32})")re");
    for (const Player* player : {&ada, &bo}) {
      for (const auto& file : std::filesystem::recursive_directory_iterator(player->home.path())) {
        const std::string text = file.is_regular_file() ? read_file(file.path()) : "";
        if (std::smatch match; std::regex_search(text, match, secret)) found.push_back(match[2]);
      }
    }
    EXPECT_EQ(found.size(), 6U) << "A key, two seats and a tournament are saved.";
    return found;
  }

  /// Runs every command that could send a secret, each of which must fail and say `why`.
  void try_everything(const std::string& key, const std::string& why) const {
    for (const Command& command :
         {Command{"list"}, Command{"create"}, Command{"resume", room}, Command{"login"},
          Command{"register", "Cy"}, Command{"tournament", "start", tournament},
          Command{"handover"}, Command{"takeover", std::string(32, 'c')}}) {
      for (const Player* player : {&ada, &bo}) {
        if (player == &bo && command[0] == "tournament") continue;
        const Finished finished = player->run(command, key);
        EXPECT_EQ(finished.status, 1) << command[0];
        EXPECT_THAT(finished.errors, testing::ContainsRegex(why)) << command[0];
      }
    }
  }

  std::string true_welcome() const {
    return LineClient(server.port(), {.read_welcome = false}).read_line() + '\n';
  }

  /// Every line that the interceptor has heard since the last call must be `starttls`.
  void expect_only_starttls() {
    const std::string heard = interceptor.take_recording();
    const std::regex starttls(R"(\{"type":"starttls"\}\n)");
    EXPECT_NE(heard, "");
    EXPECT_EQ(std::regex_replace(heard, starttls, ""), "");
  }

  const std::string password = "open sesame";
  const std::string chat = "meet at the old mill";
  TestServer server{{.flags = {"--password", password}}};
  Interceptor interceptor{server.port()};
  Player ada;
  Player bo;
  std::string room;
  std::string tournament;
};

TEST_F(Encryption, AListenerHearsNothingOfADefaultSession) {
  use(interceptor.address());
  EXPECT_THAT(play_a_session(),
              AllOf(HasSubstr("The connection is encrypted."), Not(HasSubstr("not encrypted"))));
  const std::string heard = interceptor.take_recording();
  EXPECT_THAT(heard, AllOf(HasSubstr("tls_ready"), Not(HasSubstr(room))));
  for (const std::string& secret : secrets()) EXPECT_THAT(heard, Not(HasSubstr(secret)));
}

TEST_F(Encryption, AListenerHearsEverythingWithTcpAndTheInviteIsStillTheEncryptedOne) {
  use("tcp://" + interceptor.address());
  EXPECT_THAT(play_a_session(),
              AllOf(HasSubstr("The connection is not encrypted."), Not(HasSubstr("is encrypted")),
                    HasSubstr("connectn join " + interceptor.address() + '/')));
  const std::string heard = interceptor.take_recording();
  for (const std::string& secret : secrets()) EXPECT_THAT(heard, HasSubstr(secret));
}

TEST_F(Encryption, WhatWasSavedEncryptedDoesNotGoOverTcp) {
  use(interceptor.address());
  play_a_session();
  const std::string plain = "tcp://" + interceptor.address();
  const std::string key = ada.run({"whoami", "--key", plain}).output;

  EXPECT_THAT(ada.run({"list", plain}).errors,
              AllOf(HasSubstr("You are Ada"), HasSubstr("which is not encrypted"),
                    HasSubstr("needs a password")));
  EXPECT_THAT(ada.run({"login", plain}, key).errors, HasSubstr("saved over an encrypted"));
  EXPECT_THAT(ada.run({"register", "Cy", plain}).errors, HasSubstr("already Ada"));
  EXPECT_THAT(ada.run({"handover", plain}).errors, HasSubstr("only over an encrypted"));
  EXPECT_THAT(bo.run({"join", plain + '/' + room}, "4\n").output,
              AllOf(HasSubstr("is not sent to " + plain), HasSubstr("is encrypted")));
  EXPECT_EQ(ada.run({"tournament", "stop", plain + '/' + tournament}).status, 0);

  const std::string heard = interceptor.take_recording();
  for (const std::string& secret : secrets()) EXPECT_THAT(heard, Not(HasSubstr(secret)));
}

TEST_F(Encryption, WhatWasSavedInPlainTextBecomesEncryptedOnceItIsAcceptedSo) {
  const std::string plain = "tcp://" + interceptor.address();
  use(plain);
  play_a_session();
  use(interceptor.address());
  EXPECT_EQ(ada.run({"tournament", "stop", tournament}).status, 0);
  for (const Player* player : {&ada, &bo}) {
    EXPECT_EQ(player->run({"resume", interceptor.address() + '/' + room}, "quit\n").status, 0);
  }
  interceptor.take_recording();

  for (const Player* player : {&ada, &bo}) {
    EXPECT_THAT(player->run({"resume", plain + '/' + room}, "quit\n").output,
                HasSubstr("is encrypted"));
    player->run({"list", plain});
  }
  const std::string heard = interceptor.take_recording();
  for (const std::string& secret : secrets()) EXPECT_THAT(heard, Not(HasSubstr(secret)));
}

TEST_F(Encryption, AnImpostorWhoCopiesTheIdGetsNothing) {
  use(interceptor.address());
  play_a_session();
  const std::string key = ada.run({"whoami", "--key"}).output;
  interceptor.take_recording();

  const TempFolder folder;
  interceptor.impersonate(true_welcome(), make_certificate(folder, "IP:127.0.0.1"));
  try_everything(key, "may be an impostor");
  expect_only_starttls();
}

TEST_F(Encryption, AnImpostorWhoStripsStarttlsGetsNothing) {
  use(interceptor.address());
  play_a_session();
  const std::string key = ada.run({"whoami", "--key"}).output;
  interceptor.take_recording();

  const std::string welcome = true_welcome();
  const std::string refusal = R"({"type":"error","code":"unknown_type","message":"No."})";
  for (const std::string& lines :
       {std::regex_replace(welcome, std::regex("starttls"), "other"), welcome + refusal + '\n'}) {
    interceptor.answer_in_plain_text(lines);
    try_everything(key, "may be an impostor");
    expect_only_starttls();
  }
}

TEST_F(Encryption, AnotherDatabaseAtTheAddressGetsNoPasswordUntilItIsTrusted) {
  use(interceptor.address());
  play_a_session();
  const std::string key = ada.run({"whoami", "--key"}).output;

  // It has the same password, so it would let in whoever sent it.
  server.stop();
  server.options().flags = {"--password", password, "--db", server.folder().file("other.db")};
  server.restart();
  try_everything(key, "[Aa]nother server");
  EXPECT_THAT(bo.run({"list"}).errors, HasSubstr("connectn trust " + interceptor.address()));

  EXPECT_EQ(bo.run({"trust"}).status, 0);
  EXPECT_EQ(bo.run({"list"}).status, 0);
  EXPECT_THAT(bo.run({"resume", room}).errors, HasSubstr("belongs to another server"));
}

TEST_F(Encryption, TheLinkOfAKnownServerLeadsToItsSavedAddress) {
  use(interceptor.address());
  play_a_session();
  const std::string link = "http://127.0.0.1:" + std::to_string(server.web_port());
  EXPECT_THAT(ada.run({"create", link, "--days", "1"}).output,
              AllOf(HasSubstr("Ada"), HasSubstr("is encrypted"), HasSubstr(interceptor.address())));
  // A stranger, who knows no address, is led to the game port that the link names.
  Player stranger;
  stranger.options.environment["CONNECTN_SERVER"] = link;
  stranger.options.environment["CONNECTN_PASSWORD"] = password;
  EXPECT_THAT(stranger.run({"create", "--days", "1"}).output,
              AllOf(HasSubstr("is encrypted"), HasSubstr(server.address())));

  interceptor.answer_in_plain_text("Gone.\n");
  EXPECT_THAT(bo.run({"list", link}).errors,
              HasSubstr("encrypted address that was saved for " + link));
}

TEST(EncryptionOfLists, IsNotMentionedInJsonOrCsv) {
  const TestServer server;
  const Player user;
  const std::string plain = "tcp://" + server.address();
  EXPECT_THAT(user.run({"list", plain}).errors, HasSubstr("not encrypted"));
  for (const char* format : {"--json", "--csv"}) {
    const Finished list = user.run({"list", plain, format});
    EXPECT_THAT(list.output + list.errors, Not(HasSubstr("encrypted")));
  }
}

}  // namespace
}  // namespace connectn::test
