#include "tests/server/support/rig.hpp"

namespace connectn::test {
namespace {

using Returning = Rig;
using Aborting = Rig;

const std::string own_token(32, 'a');

TEST_F(Returning, ACreateWhoseReplyWasLostResumesItsSeatEvenAfterACrash) {
  const request::Create create{.name = "Ada", .token = own_token};
  const auto first = guest().ok<proto::Joined>(create);
  EXPECT_EQ(first.token, own_token);
  crash_and_restart();
  EXPECT_EQ(guest().ok<proto::Joined>(create), first);
  EXPECT_EQ(server().service().world().room_count(), 1);
}

TEST_F(Returning, AMatchWhoseReplyWasLostIsNotPairedWithItself) {
  const request::Match ada{.token = own_token};
  const request::Match bo{.token = std::string(32, 'b')};
  const auto first = guest().ok<proto::Joined>(ada);
  EXPECT_EQ(guest().ok<proto::Joined>(ada), first);
  const auto second = guest().ok<proto::Joined>(bo);
  EXPECT_EQ(second.room, first.room);
  EXPECT_EQ(second.seat, Seat::o);
  EXPECT_EQ(guest().ok<proto::Joined>(bo), second);
}

TEST_F(Returning, TheTokenOfAClosedOrRevertedRoomMakesANewOne) {
  const request::Create create{.token = own_token};
  auto ada = guest();
  disk.writes_fail = true;
  EXPECT_EQ(ada.refusal(create), ErrorCode::unavailable);
  disk.writes_fail = false;
  const auto first = ada.ok<proto::Joined>(create);
  ada.ok<proto::Left>(request::Leave{});
  EXPECT_NE(ada.ok<proto::Joined>(create).room, first.room);
}

TEST_F(Returning, APlayerGetsTheLast20ChatLinesAndASpectatorNone) {
  auto pair = game();
  pair.o.hang_up();
  for (int line = 1; line <= 22; ++line) {
    pair.x.ok<proto::Chat>(request::Chat{std::to_string(line)});
    wait(1s);
  }
  const auto chat = resumed(pair.o).joined.chat;
  ASSERT_EQ(chat.size(), 20);
  EXPECT_EQ(chat.front(), (proto::Chat{Seat::x, "Player 1", "3"}));
  EXPECT_EQ(chat.back().text, "22");
  EXPECT_TRUE(guest().ok<proto::Joined>(request::Watch{pair.x.joined.room}).chat.empty());
}

TEST_F(Returning, APlayerWhoStopsPingingBehindATunnelCanBeClaimedAgainst) {
  auto pair = game();
  pair.play({3, 3});
  pair.o.ok<proto::Pong>(request::Ping{.within = 20s});
  wait(19s);
  pair.o.ok<proto::Pong>(request::Ping{});
  wait(19s);
  EXPECT_TRUE(pair.x.state().players.o->connected);
  wait(1s);
  EXPECT_FALSE(pair.x.state().players.o->connected);
  EXPECT_THAT(kinds_of(pair.o.news()), testing::ElementsAre("bye"));
  wait(limits.claim_after);
  EXPECT_EQ(pair.x.ok(request::Claim{}).result->winner, Seat::x);
}

TEST_F(Returning, AnInvisibleNameBecomesTheDefaultOne) {
  for (const char* name : {"\u200B", "\u3164\u00A0", "\u2800", "\u0301"}) {
    EXPECT_EQ(game({.name = name}).x.state().players.x->name, "Player 1");
  }
  EXPECT_EQ(game({.name = "\u200B."}).x.state().players.x->name, "\u200B.");
}

TEST_F(Aborting, EitherPlayerMayUntilBothHaveMoved) {
  auto pair = game();
  pair.play({3});
  const auto state = pair.x.ok(request::Abort{});
  EXPECT_EQ(state.result, (proto::Ending{std::nullopt, EndReason::aborted}));
  EXPECT_EQ(state.players.x->wins + state.players.o->wins, 0);
  EXPECT_EQ(pair.o.refusal(request::Abort{}), ErrorCode::game_over);
  pair.x.ok(request::Offer{OfferKind::rematch});
  pair.o.ok(request::Accept{OfferKind::rematch});
  pair.play({3, 3});
  EXPECT_EQ(pair.o.refusal(request::Abort{}), ErrorCode::not_allowed);
}

}  // namespace
}  // namespace connectn::test
