#include "tests/server/support/rig.hpp"

namespace connectn::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using Seats = Rig;

TEST_F(Seats, JoiningStartsTheGameEvenWhileTheCreatorIsAway) {
  auto x = guest();
  const auto room = x.ok<proto::Joined>(request::Create{.first = proto::FirstMover::o}).room;
  x.hang_up();
  auto o = guest();
  o.ok<proto::Joined>(request::Join{room});
  EXPECT_EQ(o.state().turn, Seat::o);
  EXPECT_EQ(o.state().players.x, (proto::Player{.name = "Player 1", .connected = false}));
}

TEST_F(Seats, OfTwoWhoRaceOneGetsRoomFull) {
  auto x = guest();
  const request::Join join{x.ok<proto::Joined>(request::Create{}).room};
  auto first = guest();
  auto second = guest();
  first.send(join);
  second.send(join);
  EXPECT_THAT(kinds_of(first.news()), ElementsAre("joined", "state"));
  EXPECT_THAT(kinds_of(second.news()), ElementsAre("room_full"));
}

TEST_F(Seats, AJoinerWithItsOwnTokenCanResumeWithoutTheReply) {
  auto x = guest();
  const auto room = x.ok<proto::Joined>(request::Create{}).room;
  const std::string token(32, 'a');
  EXPECT_EQ(guest().refusal(request::Join{.room = room, .token = x.joined.token}),
            ErrorCode::bad_request);
  guest().ask(request::Join{.room = room, .token = token});
  EXPECT_EQ(guest().ok<proto::Joined>(request::Resume{room, token}).seat, Seat::o);
}

TEST_F(Seats, ResumingReplacesTheOldConnectionWhoseClosingFreesNothing) {
  auto pair = game();
  const auto board = pair.play({3, 3, 4}).board;
  auto again = resumed(pair.o);
  EXPECT_EQ(again.state().board, board);
  EXPECT_EQ(std::get<proto::Bye>(pair.o.news().at(0)).reason, proto::ByeReason::replaced);
  EXPECT_TRUE(pair.o.wire->server_finished);
  pair.o.hang_up();
  EXPECT_TRUE(again.ok(request::Move{0}).players.o->connected);
}

TEST_F(Seats, EveryFailureToResumeLooksTheSame) {
  auto pair = game();
  const auto wrong = guest().ask(request::Resume{pair.x.joined.room, std::string(32, '0')});
  EXPECT_EQ(std::get<proto::Error>(wrong).code, ErrorCode::bad_token);
  EXPECT_EQ(guest().ask(request::Resume{"ZZZZZZ", pair.x.joined.token}), wrong);
  EXPECT_EQ(guest().ask(request::Resume{"?", "?"}), wrong);
}

TEST_F(Seats, APlayerMovesOnOnlyOnceTheGameIsOver) {
  auto pair = game();
  for (const auto& request :
       std::to_array<proto::Request>({request::Create{}, request::Match{}, request::Join{"ZZZZZZ"},
                                      request::Watch{pair.x.joined.room}, pair.x.seat()})) {
    EXPECT_EQ(pair.x.refusal(request), ErrorCode::already_in_room);
  }
  pair.o.ok(request::Resign{});
  EXPECT_EQ(pair.x.refusal(request::Join{"ZZZZZZ"}), ErrorCode::no_such_room);
  EXPECT_TRUE(pair.o.state().players.x->connected);
  pair.x.ok<proto::Joined>(request::Create{});
  EXPECT_FALSE(pair.o.state().players.x->connected);
}

TEST_F(Seats, LeavingClosesAWaitingRoomAndTellsItsSpectators) {
  auto x = guest();
  const auto room = x.ok<proto::Joined>(request::Create{}).room;
  auto eye = guest();
  eye.ok<proto::Joined>(request::Watch{room});
  eye.news();
  x.ok<proto::Left>(request::Leave{});
  EXPECT_THAT(x.news(), IsEmpty());
  EXPECT_THAT(kinds_of(eye.news()), ElementsAre("closed"));
  EXPECT_EQ(eye.refusal(request::State{}), ErrorCode::not_in_room);
  EXPECT_EQ(eye.refusal(request::Join{room}), ErrorCode::no_such_room);
}

TEST_F(Seats, LeavingKeepsTheSeatAndWithdrawsTheOffer) {
  auto pair = game();
  pair.x.ok(request::Offer{OfferKind::draw});
  pair.x.ok<proto::Left>(request::Leave{});
  EXPECT_FALSE(pair.o.state().offer);
  pair.x.ok<proto::Joined>(pair.x.seat());
  EXPECT_TRUE(pair.x.ok(request::Offer{OfferKind::draw}).offer);
}

TEST_F(Seats, SpectatorsComeAndGoUnannouncedAndCannotAct) {
  auto pair = game();
  auto eye = guest();
  EXPECT_EQ(eye.ok<proto::Joined>(request::Watch{pair.x.joined.room}).token, std::nullopt);
  EXPECT_THAT(pair.x.news(), IsEmpty());
  EXPECT_EQ(pair.play({3}).spectators, 1);
  EXPECT_EQ(eye.state().ply, 1);
  EXPECT_EQ(eye.refusal(request::Resign{}), ErrorCode::not_a_player);
  EXPECT_EQ(eye.refusal(request::Chat{"psst"}), ErrorCode::not_a_player);
  eye.hang_up();
  EXPECT_THAT(pair.x.news(), IsEmpty());
}

TEST_F(Seats, AResentMoveIsPlayedOnce) {
  auto pair = game();
  const request::Move move{3, pair.x.state().revision};
  pair.x.ok(move);
  pair.play({4});
  EXPECT_EQ(pair.x.refusal(move), ErrorCode::stale);
}

TEST_F(Seats, MatchTakesTheOldestAlikeWhoseCreatorIsThere) {
  std::vector<Guest> hosts;
  for (const auto& create :
       std::to_array<request::Create>({{.is_public = true},
                                       {},
                                       {.settings = {.clock = TimeControl{60s}}, .is_public = true},
                                       {.is_public = true},
                                       {.is_public = true}})) {
    hosts.emplace_back(guest()).ok<proto::Joined>(create);
  }
  hosts[0].hang_up();
  EXPECT_EQ(guest().ok<proto::Joined>(request::Match{}).room, hosts[3].joined.room);
  const auto rooms = guest().ok<proto::Rooms>(request::List{}).rooms;
  EXPECT_THAT(rooms, ElementsAre(testing::Field(&proto::ListedRoom::room, hosts[2].joined.room),
                                 testing::Field(&proto::ListedRoom::room, hosts[4].joined.room),
                                 testing::Field(&proto::ListedRoom::room, hosts[3].joined.room)));
}

TEST_F(Seats, TheListStopsAtAHundredAndFollowsChangesWithinATurn) {
  for (int k = 0; k < 100; ++k) guest().send(request::Create{.is_public = true});
  server().settle();
  auto asker = guest();
  asker.send(request::List{});
  asker.send(request::Create{.is_public = true});
  asker.send(request::List{});
  const auto news = asker.news();
  EXPECT_FALSE(std::get<proto::Rooms>(news.front()).more);
  EXPECT_TRUE(std::get<proto::Rooms>(news.back()).more);
  EXPECT_EQ(std::get<proto::Rooms>(news.back()).rooms.size(), 100);
}

}  // namespace
}  // namespace connectn::test
