// One person with several devices, and a connection that asks to be encrypted.

#include <fmt/format.h>

#include "tests/server/support/tournament_rig.hpp"

namespace connectn::test {
namespace {

using StartingTls = Rig;
using HandingOver = Rig;
using TwoDevices = TournamentRig;
using Matching = Rig;
using Passwords = Rig;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

const std::string starttls_line = "{\"type\":\"starttls\"}\n";
const std::string laptop_id(32, 'a');
const std::string phone_id(32, 'b');

TEST_F(StartingTls, TheReplyIsTheLastPlainTextAndWelcomeComesAgain) {
  const auto wire = server().connect("192.0.2.1");
  wire->to_server = " {\"TYPE\": \"StartTLS\", \"id\": 7}\r\n";
  server().settle();
  const std::string welcome = wire->take_line().value();
  EXPECT_EQ(wire->take_line(), R"({"type":"tls_ready","id":7})");
  order({.kind = server::AdminCommand::Kind::say, .text = "Back soon"});
  EXPECT_EQ(wire->to_client, "");

  wire->to_server = Wire::handshake + starttls_line;
  server().settle();
  EXPECT_EQ(wire->take_line(), Wire::handshake + welcome);
  EXPECT_THAT(wire->take_line().value(), HasSubstr("Back soon"));
  EXPECT_THAT(wire->take_line().value(), HasSubstr("not_allowed"));
}

TEST_F(StartingTls, BytesBehindTheRequestCloseTheConnectionUnread) {
  for (const std::size_t packet_size : {Wire::plenty, starttls_line.size(), std::size_t{1}}) {
    const auto wire = server().connect("192.0.2.1");
    wire->packet_size = packet_size;
    wire->to_server = starttls_line + proto::encode_request(request::Create{});
    server().settle();
    EXPECT_THAT(wire->take_line().value(), HasSubstr("welcome"));
    EXPECT_EQ(wire->to_client, "");
    EXPECT_TRUE(wire->server_finished);
  }
  EXPECT_EQ(server().service().world().room_count(), 0);
}

TEST_F(StartingTls, PlainTextInPlaceOfTheHandshakeIsNotRun) {
  const auto wire = server().connect("192.0.2.1");
  wire->to_server = starttls_line;
  server().settle();
  wire->to_client.clear();
  wire->to_server = proto::encode_request(request::Create{});
  server().settle();
  EXPECT_THAT(wire->to_client,
              testing::AllOf(StartsWith(R"({"type":"error")"), HasSubstr("netcat")));
  EXPECT_TRUE(wire->server_finished);
  EXPECT_EQ(server().service().world().room_count(), 0);
}

TEST_F(StartingTls, IsOnlyForTheFirstRequest) {
  auto late = guest();
  late.ok<proto::Pong>(request::Ping{});
  EXPECT_EQ(late.refusal(request::StartTls{}), ErrorCode::not_allowed);
  late.ok<proto::Pong>(request::Ping{});
}

TEST_F(HandingOver, ATextComesBackExactlyAndOnce) {
  limits.password = "not needed for this";
  const std::string text = " {\"name\":\"Zoë\"}\n\x1B";
  const auto code = guest().ok<proto::Handover>(request::Handover{text}).code;
  auto phone = guest("192.0.2.2");
  EXPECT_EQ(phone.ok<proto::Takeover>(request::Takeover{code}).text, text);
  EXPECT_EQ(phone.refusal(request::Takeover{code}), ErrorCode::bad_token);
}

TEST_F(HandingOver, ATextHasUpTo2KiB) {
  auto laptop = guest();
  std::string text(2046, 'x');
  EXPECT_EQ(laptop.refusal(request::Handover{text + "é"}), std::nullopt);
  EXPECT_EQ(laptop.refusal(request::Handover{text + "éx"}), ErrorCode::bad_request);
}

TEST_F(HandingOver, ACodeLastsTenMinutesAndIsNeverStored) {
  const auto hand_over = [&] {
    return request::Takeover{guest().ok<proto::Handover>(request::Handover{"key"}).code};
  };
  const auto in_time = hand_over();
  const auto too_late = hand_over();
  wait(10min - 1ms);
  EXPECT_EQ(guest().refusal(in_time), std::nullopt);
  wait(1ms);
  EXPECT_EQ(guest().refusal(too_late), ErrorCode::bad_token);
  const auto before_crash = hand_over();
  crash_and_restart();
  EXPECT_EQ(guest().refusal(before_crash), ErrorCode::bad_token);
}

TEST_F(HandingOver, ARevertedTurnNeitherUsesACodeUpNorLeavesOneBehind) {
  limits.handovers_per_address = 2;
  auto laptop = guest();
  auto phone = guest("192.0.2.2");
  auto other = guest("192.0.2.3");
  phone.send(request::Takeover{laptop.ok<proto::Handover>(request::Handover{"key"}).code});
  laptop.send(request::Handover{"seat"});
  other.send(request::Create{});
  disk.writes_fail = true;
  EXPECT_THAT(kinds_of(other.news()), ElementsAre("unavailable"));
  EXPECT_THAT(kinds_of(phone.news()), ElementsAre("takeover"));
  EXPECT_THAT(kinds_of(laptop.news()), ElementsAre("handover"));
  EXPECT_EQ(laptop.refusal(request::Handover{"second"}), std::nullopt);
  EXPECT_EQ(laptop.refusal(request::Handover{"third"}), ErrorCode::rate_limited);
}

TEST_F(HandingOver, WaitingTextsAndWrongCodesAreLimited) {
  limits.handovers_per_address = 1;
  limits.handovers = 2;
  const request::Handover handover{"key"};
  const auto code = guest("192.0.2.1").ok<proto::Handover>(handover).code;
  EXPECT_EQ(guest("192.0.2.1").refusal(handover), ErrorCode::rate_limited);
  EXPECT_EQ(guest("192.0.2.2").refusal(handover), std::nullopt);
  EXPECT_EQ(guest("192.0.2.3").refusal(handover), ErrorCode::server_full);

  auto guesser = guest();
  for (int guess = 0; guess < 30; ++guess) {
    EXPECT_EQ(guesser.refusal(request::Takeover{std::to_string(guess)}), ErrorCode::bad_token);
  }
  EXPECT_EQ(guesser.refusal(request::Takeover{"30"}), ErrorCode::rate_limited);
  EXPECT_EQ(guesser.refusal(request::Takeover{code}), std::nullopt);
  wait(11min);
  EXPECT_EQ(guest("192.0.2.2").refusal(handover), std::nullopt);
}

TEST_F(TwoDevices, OnlyAPersonTakesASeatFromADeviceThatIsInUse) {
  const auto device = [&](const std::string& id) {
    auto connection = guest();
    connection.ok<proto::Pong>(request::Ping{.client = id});
    return connection;
  };
  const request::Resume by_hand = game().x.seat();
  const request::Resume automatic{by_hand.room, by_hand.token, true};
  auto phone = device(phone_id);
  phone.ok<proto::Joined>(by_hand);
  phone.news();

  auto laptop = device(laptop_id);
  EXPECT_EQ(laptop.refusal(automatic), ErrorCode::seat_in_use);
  EXPECT_EQ(guest().refusal(automatic), ErrorCode::seat_in_use);
  EXPECT_THAT(phone.news(), testing::IsEmpty());

  auto phone_again = device(phone_id);
  EXPECT_EQ(phone_again.refusal(automatic), std::nullopt);
  EXPECT_THAT(kinds_of(phone.news()), ElementsAre("bye"));
  phone_again.hang_up();
  EXPECT_EQ(laptop.refusal(automatic), std::nullopt);
}

TEST_F(TwoDevices, TheSameHoldsForAnEntry) {
  auto phone = enter("Ada");
  request::Enter automatic = phone.entry;
  automatic.automatic = true;
  EXPECT_EQ(guest().refusal(automatic), ErrorCode::seat_in_use);
  EXPECT_EQ(phone.refusal(automatic), std::nullopt);
  phone.hang_up();
  EXPECT_EQ(guest().refusal(automatic), std::nullopt);
}

TEST_F(Matching, TwoWhoWaitArePairedWhenTheOneWhoWasOfflineAsksAgain) {
  const request::Match ada{.name = "Ada", .token = laptop_id};
  auto offline = guest();
  const auto own_room = offline.ok<proto::Joined>(ada).room;
  offline.hang_up();
  auto bo = guest();
  const auto other_room = bo.ok<proto::Joined>(request::Match{}).room;
  ASSERT_NE(own_room, other_room);

  const proto::Joined seat{other_room, Seat::o, laptop_id};
  EXPECT_EQ(guest().ok<proto::Joined>(ada), seat);
  EXPECT_EQ(bo.state().players.o.value().name, "Ada");
  crash_and_restart();
  EXPECT_EQ(guest().ok<proto::Joined>(ada), seat);
  EXPECT_EQ(server().service().world().room_count(), 1);
}

TEST_F(Matching, APlayerIsNotPairedWithTheirOwnOtherWindow) {
  auto first = player("Ada");
  const auto room = first.ok<proto::Joined>(request::Match{}).room;
  EXPECT_NE(player("Ada").ok<proto::Joined>(request::Match{}).room, room);
  EXPECT_EQ(player("Bo").ok<proto::Joined>(request::Match{}).room, room);
}

TEST_F(Passwords, AGuesserWithManyAddressesMeetsOneLimitThatKeysAndCodesPass) {
  player("Ada");
  const auto room = guest().ok<proto::Joined>(request::Create{}).room;
  limits.password = "open sesame";
  crash_and_restart();
  const auto guess = [&](int number) {
    auto guesser = guest(fmt::format("2001:db8:{:x}::/64", number));
    const auto refusal = guesser.refusal(request::Login{.password = std::to_string(number)});
    guesser.hang_up();
    return refusal;
  };
  for (int number = 0; number < 480; ++number) ASSERT_EQ(guess(number), ErrorCode::bad_password);
  EXPECT_EQ(guess(480), ErrorCode::rate_limited);

  const request::Login right{.password = limits.password};
  EXPECT_EQ(guest().refusal(right), ErrorCode::rate_limited);
  EXPECT_EQ(guest().refusal(request::Login{key_of("Ada")}), std::nullopt);
  EXPECT_EQ(guest().refusal(request::Join{room}), std::nullopt);
  wait(1s);
  EXPECT_EQ(guest().refusal(right), std::nullopt);
}

TEST_F(Passwords, OneAddressCannotUseUpTheServersLimit) {
  limits.password = "open sesame";
  for (int number = 0; number < 1000; ++number) {
    auto guesser = guest("192.0.2.66");
    guesser.refusal(request::Login{.password = std::to_string(number < 800 ? 0 : number)});
    guesser.hang_up();
  }
  EXPECT_EQ(guest().refusal(request::Login{.password = limits.password}), std::nullopt);
}

}  // namespace
}  // namespace connectn::test
