#include "client/link/conversation.hpp"
#include "client/players/sign_in.hpp"
#include "client/tournament/organizer.hpp"
#include "client/tournament/tournament_entry.hpp"
#include "tests/client/support/remote_game_fixture.hpp"

namespace connectn::client::test {
namespace {

using testing::AllOf;
using testing::IsEmpty;

proto::Server address(std::string_view text) { return proto::parse_server(text).value(); }

class StartTls : public RemoteGame {
 protected:
  static proto::Welcome with_other_id(proto::Welcome greeting) {
    greeting.server_id = other_id;
    return greeting;
  }

  void expect_nothing_sent() {
    EXPECT_THAT(peer().heard, IsEmpty());
    EXPECT_THAT(peer().pings, IsEmpty());
    EXPECT_FALSE(peer().open);
  }

  void meet_at(const proto::Server& server, const proto::Welcome& greeting) {
    const Query<proto::Rooms> query(services, server, request::List{});
    peer().send(greeting);
  }

  inline static const std::string other_id = std::string(32, 'b');
  const std::string ada_key = "3f8a1c5e7b9d2046a8c1e3f5b7d90246";
  const proto::Welcome with_page = welcome(proto::WebAddress{.port = 6780, .game_port = 6744});
  const Entry by_link{address("http://example.org:6780"), request::Join{room_code, "Ada"}};
};

TEST_F(StartTls, NothingIsSentBeforeTheSecondWelcome) {
  session.emplace(services, creating);
  EXPECT_TRUE(peer().awaits_tls);
  scheduler.pass(6s);
  peer().shake_hands(welcome(), example_id);
  EXPECT_THAT(peer().heard, IsEmpty());
  EXPECT_THAT(peer().pings, IsEmpty());
  peer().send(welcome());
  EXPECT_TRUE(std::holds_alternative<request::Create>(peer().last_request()));
}

TEST_F(StartTls, IsAskedForOnlyAtAnAddressWithNoScheme) {
  for (const char* text : {"tcp://a.org", "tls://a.org", "http://a.org", "https://a.org"}) {
    session.emplace(services, Entry{address(text), creating.request});
    EXPECT_FALSE(peer().awaits_tls) << text;
  }
}

TEST_F(StartTls, AKeyThatIsNotTheIdsOwnEndsTheConnection) {
  session.emplace(services, creating);
  peer().shake_hands(welcome(), other_id);
  expect_nothing_sent();
  EXPECT_THAT(told(), HasSubstr("may be an impostor"));

  session.emplace(services, creating);
  peer().shake_hands(with_other_id(welcome()), other_id);
  peer().send(welcome());
  expect_nothing_sent();
  EXPECT_THAT(credentials.servers().all(), IsEmpty());
}

TEST_F(StartTls, PlainTextBehindTlsReadyIsNotBelieved) {
  session.emplace(services, creating);
  const std::string greeting = proto::encode_message(welcome());
  peer().send_bytes(greeting + proto::encode_message(proto::TlsReady{}) + greeting);
  expect_nothing_sent();
}

TEST_F(StartTls, AServerWithoutItIsTooOldAndThereIsNoSecondTry) {
  session.emplace(services, creating);
  peer().send(proto::Welcome{.features = {"players"}, .server_id = example_id});
  scheduler.pass(1min);
  expect_nothing_sent();
  EXPECT_EQ(network.peers.size(), 1U);
  EXPECT_THAT(told(), HasSubstr("too old for this connectn"));
}

TEST_F(StartTls, AFullServerIsHeard) {
  session.emplace(services, creating);
  peer().send_bytes(proto::encode_message(welcome()));
  peer().send(proto::Error{ErrorCode::server_full, "The server is full."});
  EXPECT_THAT(told(), HasSubstr("has not proved who they are, and says: The server is full."));
}

TEST_F(StartTls, ARunningGameOutwaitsAnImpostorWhoCannotSendItAway) {
  start();
  peer().fail(Cause::closed);
  await_new_connection();
  peer().send_bytes(proto::encode_message(welcome()));
  peer().send(proto::Bye{proto::ByeReason::kicked, "Go away."});
  peer().send(proto::TlsReady{});
  peer().listener.secured(other_id);
  expect_nothing_sent();
  await_new_connection();
  EXPECT_EQ(peer().last_request(), automatic_resume());
}

TEST_F(StartTls, ATypedPasswordGoesOnlyToTheServerThatAskedForIt) {
  const proto::Welcome known = welcome({}, "password");
  meet_at(example_server, known);
  credentials.set_password({example_server, example_id}, "sesame");

  const Query<proto::Rooms> query(services, example_server, request::List{});
  peer().send(with_other_id(known));
  EXPECT_EQ(peer().last_request(), proto::Request(request::List{}));
  peer().reply(proto::Error{ErrorCode::password_needed});
  const ServerError error = query.answer()->error();
  EXPECT_THAT(error.message,
              testing::StartsWith("Another server now answers at example.org: its host"));

  credentials.set_password(error.password_needed.value(), "new");
  const Query<proto::Rooms> again(services, example_server, request::List{});
  peer().send(with_other_id(known));
  EXPECT_EQ(peer().last_request(), proto::Request(request::Login{.password = "new"}));
  peer().reply(proto::Admitted{});
  EXPECT_EQ(credentials.servers().at(example_server).value().server_id, other_id);
}

TEST_F(StartTls, AGuestHearsOfAnotherServerOnceAndDoesNotComeToTrustIt) {
  meet_at(example_server, with_other_id(welcome()));
  start();
  EXPECT_THAT(told(), HasSubstr("Another server now answers at example.org: its host"));
  start();
  EXPECT_EQ(told(), "");
  EXPECT_EQ(credentials.servers().at(example_server).value().server_id, other_id);
}

TEST_F(StartTls, APlainWelcomeChangesNothingThatWasLearnedEncrypted) {
  meet_at(example_server, with_page);
  const KnownServer known = credentials.servers().at(example_server).value();
  meet_at(address("tcp://example.org"), welcome(proto::WebAddress{.port = 1}));
  EXPECT_THAT(credentials.servers().all(), testing::ElementsAre(known));
}

TEST_F(StartTls, AKnownServersLinkIsNeverDialed) {
  meet_at(address("example.org:7000"), with_page);
  session.emplace(services, by_link);
  EXPECT_EQ(peer().server, address("example.org:7000"));
  peer().fail(Cause::refused);
  scheduler.pass(1min);
  EXPECT_EQ(network.peers.size(), 2U);
}

TEST_F(StartTls, AServerCannotClaimAnotherHostsLink) {
  meet_at(address("example.net"),
          with_other_id(welcome(proto::WebAddress{.url = "http://example.org:6780"})));
  session.emplace(services, by_link);
  EXPECT_EQ(peer().server, by_link.server);
}

TEST_F(StartTls, TheUsualLinkOfAnUnknownServerLeadsToItsGamePort) {
  session.emplace(services, by_link);
  peer().send(with_page);
  EXPECT_THAT(network.peers.front().heard, IsEmpty());
  EXPECT_EQ(peer().server, example_server);
  peer().send(with_page);
  admit(state_after({}));
  EXPECT_TRUE(session->view().invite->server.is_encrypted());

  session.reset();
  session.emplace(services, by_link);
  EXPECT_EQ(peer().server, example_server);
  EXPECT_EQ(peer().last_request(), resume());
}

TEST_F(StartTls, AForwardedLinkIsRememberedAlsoAfterAVisitToTheGamePort) {
  const proto::Server forwarded = address("http://example.org:8080");
  ASSERT_TRUE(credentials.keys().save({.server = example_server, .name = "Ada", .key = ada_key}));
  {
    const Query<proto::Rooms> query(services, forwarded, request::List{});
    peer().send(with_page);
    peer().send(with_page);
    peer().reply(proto::Profile{.player = {.name = "Ada"}});
  }
  meet_at(example_server, with_page);
  EXPECT_EQ(credentials.keys().keys_at(forwarded).size(), 1U);
  session.emplace(services, Entry{forwarded, by_link.request});
  EXPECT_EQ(peer().server, example_server);
}

TEST_F(StartTls, ALinkIsKeptIfItsGamePortIsClosedSilentOrAnotherServers) {
  const std::vector<std::function<void()>> outcomes{
      [&] { peer().fail(Cause::refused); }, [&] { scheduler.pass(ServerLink::game_port_patience); },
      [&] { peer().send(with_other_id(with_page)); }};
  for (const auto& outcome : outcomes) {
    credentials.links_without_game_port.clear();
    session.emplace(services, Entry{by_link.server, request::Watch{room_code}});
    peer().send(with_page);
    const FakePeer& game_port = peer();
    outcome();
    EXPECT_THAT(game_port.heard, IsEmpty());
    peer().send(with_page);
    admit(state_after({}), std::nullopt);
    EXPECT_EQ(session->view().invite->server, by_link.server);
  }
}

TEST_F(StartTls, ALinkOnAnotherPortHasNoGamePortToGuess) {
  session.emplace(services, Entry{address("http://example.org:8080"), by_link.request});
  peer().send(welcome());
  EXPECT_EQ(network.peers.size(), 1U);
}

TEST_F(StartTls, AKeyAndASeatSavedAtALinkMoveToTheEncryptedAddress) {
  ASSERT_TRUE(credentials.keys().save({.server = by_link.server, .name = "Ada", .key = ada_key}));
  ASSERT_TRUE(seats.add({{by_link.server, room_code}, ada_token}).save());
  session.emplace(services, resuming);
  peer().send(with_page);
  peer().send(with_page);
  EXPECT_EQ(peer().last_request(), proto::Request(request::Login{ada_key}));
  peer().reply(proto::Profile{{"Ada", 1500, true}});
  admit(state_after({}));

  EXPECT_THAT(credentials.keys().all(),
              testing::ElementsAre(AllOf(testing::Field(&SavedKey::server, example_server),
                                         testing::Field(&SavedKey::encrypted, true))));
  EXPECT_THAT(credentials.keys().keys_for(by_link.server, example_id), IsEmpty());
  EXPECT_EQ(route_to(seats.unfinished_seats().at(0), by_link.server), example_server);
}

TEST_F(StartTls, ALinksSeatOfAnotherServerIsPassedOverOnTheEncryptedWayToo) {
  meet_at(example_server, with_page);
  ASSERT_TRUE(
      seats.add({.invite = {by_link.server, room_code}, .token = ada_token, .server_id = other_id})
          .save());
  session.emplace(services, by_link);
  peer().send(with_page);
  EXPECT_NE(std::get<request::Join>(peer().last_request()).token, ada_token);
}

TEST_F(StartTls, OnceAServerHasAcceptedAnEarlierReleasesFileNoOtherGetsTheRest) {
  ASSERT_TRUE(credentials.keys().save({.server = example_server, .name = "Ada", .key = ada_key}));
  ASSERT_TRUE(seats.add({{example_server, room_code}, ada_token}).save());
  const Query<proto::Rooms> query(services, example_server, request::List{});
  peer().send(welcome());
  peer().reply(proto::Profile{{"Ada", 1500, true}});

  session.emplace(services, Entry{{}, request::Resume{room_code}});
  peer().send(with_other_id(welcome()));
  EXPECT_THAT(peer().heard, IsEmpty());
  EXPECT_THAT(told(), HasSubstr("Your seat in room K7M2QX belongs to another server"));

  session.emplace(services, Entry{{}, request::Resume{room_code}});
  peer().send(welcome());
  peer().reply(proto::Profile{{"Ada", 1500, true}});
  EXPECT_EQ(peer().last_request(), resume());
}

TEST_F(StartTls, AnUnansweredRequestIsNotRepeatedInPlainText) {
  const proto::Server plain = address("tcp://example.org");
  session.emplace(services, creating);
  const proto::Request asked = peer().last_request();
  session.reset();
  session.emplace(services, Entry{plain, creating.request});
  EXPECT_EQ(peer().server, example_server);
  EXPECT_EQ(peer().last_request(), asked);

  const auto organize_at = [&](const proto::Server& server) {
    const OrganizeAttempt attempt(services, {server, request::Organize::example().plan});
    return peer().last_token();
  };
  const auto token = organize_at(example_server);
  EXPECT_NE(organize_at(plain), token);
}

TEST_F(StartTls, AnEntryIsReturnedToEncrypted) {
  ASSERT_TRUE(
      entry_store(seats)
          .add({.invite = {example_server, "T4N8WD"}, .token = ada_token, .encrypted = true})
          .save());
  const TournamentEntry entry(seats, {address("tcp://example.org"), "T4N8WD"}, {},
                              [](const auto&) {});
  EXPECT_EQ(entry.token(), ada_token);
  EXPECT_EQ(entry.server(), example_server);
}

}  // namespace
}  // namespace connectn::client::test
