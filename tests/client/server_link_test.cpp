#include "client/link/conversation.hpp"
#include "client/plain/tasks/waiting.hpp"
#include "client/tournament/tournament_session.hpp"
#include "tests/client/support/remote_game_fixture.hpp"

namespace connectn::client::test {
namespace {

/// What every user of a `ServerLink` gets from it.
class ServerLinks : public RemoteGame {
 protected:
  const proto::Welcome with_password = welcome({}, "password");
};

TEST_F(ServerLinks, TrustTheCertificateThatAKeyWasSavedWith) {
  const proto::Server typed = proto::parse_server("tls://example.org").value();
  proto::Server saved = typed;
  saved.ca_file = "/etc/club/ca.pem";
  ASSERT_TRUE(credentials.keys().save({.server = saved, .name = "Ada", .key = ada_token}));

  const RemoteSession game(services, {typed, request::Watch{room_code}});
  const Query<proto::Rooms> query(services, typed, request::List{});
  const TournamentSession entrant(services, {{typed, "T4N8WD"}, Entrant{"Ada"}});
  const TournamentSession spectator(services, {{typed, "T4N8WD"}});
  EXPECT_THAT(
      network.peers,
      testing::AllOf(testing::SizeIs(4), testing::Each(testing::Field(&FakePeer::server, saved))));

  proto::Server given = typed;
  given.ca_file = "/tmp/other.pem";
  const TournamentSession with_flag(services, {{given, "T4N8WD"}});
  EXPECT_EQ(peer().server, given);
}

TEST_F(ServerLinks, SayInTheErrorWhoseServerWantsAPassword) {
  const Query<proto::Rooms> refused(services, example_server, request::List{});
  peer().send(with_password);
  peer().reply(proto::Error{ErrorCode::password_needed});
  const Query<proto::Rooms> unreachable(services, {.host = "example.net"}, request::List{});
  peer().fail(Cause::refused);

  EXPECT_EQ(refused.answer()->error().password_needed.value().server, example_server);
  EXPECT_FALSE(unreachable.answer()->error().password_needed);

  session.emplace(services, creating);
  peer().send(with_password);
  peer().reply(proto::Error{ErrorCode::password_needed});
  const auto closed = std::get<SessionClosed>(session->take_events().back());
  EXPECT_EQ(closed.password_needed.value().server, example_server);
}

TEST_F(ServerLinks, APersonIsAskedForThePasswordUntilItIsRight) {
  FakeConsole console;
  console.is_terminal = true;
  console.lines = {"sesame", "open sesame"};
  const auto list_rooms = [&]() -> Attempt {
    const Query<proto::Rooms> query(services, example_server, request::List{});
    peer().send(with_password);
    if (peer().last_request() == proto::Request(request::Login{.password = "open sesame"}))
      return 0;
    if (std::holds_alternative<request::Login>(peer().last_request())) {
      peer().reply(proto::Error{ErrorCode::bad_password});
    }
    peer().reply(proto::Error{ErrorCode::password_needed});
    return report_failure(console, query.answer()->error());
  };
  EXPECT_EQ(run_asking_for_password(credentials, console, list_rooms), 0);
  EXPECT_EQ(console.errors,
            "example.org needs a password, which its host can tell you.\n"
            "That is not the password of example.org.\n");
}

TEST_F(ServerLinks, AConversationDoesNotReconnect) {
  const Query<proto::Rooms> query(services, example_server, request::List{});
  peer().send(welcome());
  peer().fail(Cause::closed);
  scheduler.pass(1min);
  EXPECT_EQ(network.peers.size(), 1U);
  EXPECT_THAT(query.answer()->error().message, HasSubstr("closed the connection"));
}

TEST_F(ServerLinks, AnEngineThatIsRefusedAsAGuestLogsInAndEntersAgain) {
  ASSERT_TRUE(credentials.keys().save({.server = example_server, .name = "Ada", .key = ada_token}));
  const TournamentSession tournament(
      services, {{example_server, "T4N8WD"}, Entrant{.name = "bot.py", .engine = "./bot.py"}});
  const proto::Request enter = peer().last_request();
  EXPECT_TRUE(std::holds_alternative<request::Enter>(enter));
  peer().reply(proto::Error{ErrorCode::not_allowed});
  EXPECT_EQ(peer().last_request(), proto::Request(request::Login{ada_token}));
  peer().reply(proto::Profile{{"Ada", 1500, true}});
  EXPECT_EQ(peer().last_request(), enter);
  peer().reply(proto::Error{ErrorCode::not_allowed, "No."});
  EXPECT_EQ(tournament.view().closed.value().text, "No.");
}

}  // namespace
}  // namespace connectn::client::test
