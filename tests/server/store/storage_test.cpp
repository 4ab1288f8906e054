#include "tests/server/support/rig.hpp"

namespace connectn::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using Storage = Rig;

const request::Create one_minute{.settings = {.clock = TimeControl{60s}}};

TEST_F(Storage, NobodyHearsOfAMoveBeforeItIsStoredAndATurnIsOneCommit) {
  auto first = game();
  auto second = game();
  const int commits = disk.commits();
  disk.before_commit = [&] { EXPECT_EQ(first.x.wire->to_client + second.o.wire->to_client, ""); };
  first.x.send(request::Move{1});
  second.x.send(request::Move{2});
  EXPECT_EQ(second.o.state().ply, 1);
  EXPECT_EQ(disk.commits(), commits + 1);
}

TEST_F(Storage, OffersAndScoresComeBack) {
  auto pair = game();
  pair.o.ok(request::Resign{});
  pair.x.ok(request::Offer{OfferKind::rematch});
  crash_and_restart();
  const auto state = resumed(pair.o).ok(request::Accept{OfferKind::rematch});
  EXPECT_EQ(state.game, 2);
  EXPECT_EQ(state.players.x->wins, 1);
}

TEST_F(Storage, WhenACommitFailsWritesAreRefusedAndReadsGoOnInOrder) {
  auto pair = game();
  disk.writes_fail = true;
  for (const auto& request : std::to_array<proto::Request>(
           {request::Ping{}, request::Move{3}, request::State{}, request::Move{9},
            request::Chat{"?"}, request::Record{"ZZZZZZ"}, request::List{}})) {
    pair.x.send(request);
  }
  EXPECT_THAT(kinds_of(pair.x.news()), ElementsAre("pong", "unavailable", "state", "bad_column",
                                                   "chat", "no_such_room", "rooms"));
  EXPECT_EQ(pair.x.state().ply, 0);
  EXPECT_THAT(kinds_of(pair.o.news()), ElementsAre("chat"));
  EXPECT_FALSE(server().service().storage_works());
  disk.writes_fail = false;
  EXPECT_EQ(pair.play({3}).ply, 1);
}

TEST_F(Storage, AFailedCreateLeavesTheCallerWhereTheyWere) {
  auto pair = game();
  pair.x.ok(request::Resign{});
  pair.o.news();
  disk.writes_fail = true;
  EXPECT_EQ(pair.x.refusal(request::Create{}), ErrorCode::unavailable);
  EXPECT_THAT(pair.o.news(), IsEmpty());
  EXPECT_EQ(pair.x.ok(request::State{}).room, pair.x.joined.room);
  EXPECT_EQ(server().service().world().room_count(), 1);
}

TEST_F(Storage, ClocksStandWhileNothingCanBeStoredAndGoOnUnasked) {
  auto pair = game(one_minute);
  pair.play({3, 3});
  wait(10s);
  disk.writes_fail = true;
  EXPECT_EQ(pair.x.refusal(request::Move{3}), ErrorCode::unavailable);
  wait(1h);
  EXPECT_EQ(pair.o.state().clock, (proto::ClockState{{60s}, {50s, 60s}, false}));
  disk.writes_fail = false;
  wait(1s);
  wait(1s);
  EXPECT_EQ(pair.o.state().clock, (proto::ClockState{{60s}, {49s, 60s}, true}));
}

TEST_F(Storage, NobodyIsChargedForAStalledDisk) {
  auto pair = game(one_minute);
  pair.play({3, 3});
  disk.before_commit = [&] { system.advance(5min); };
  pair.play({3});
  EXPECT_EQ(pair.o.ok(request::State{}).clock->left.o, 60s);
}

TEST_F(Storage, AClockStartsWhenTheStateIsSent) {
  auto pair = game({.settings = {.clock = TimeControl{5s}}});
  disk.before_commit = [&] { system.advance(400ms); };
  pair.play({0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 4, 4, 4, 4, 4, 4, 5, 5, 5, 5});
  wait(1s);
  EXPECT_EQ(pair.o.ok(request::State{}).clock->left, (PerSeat<Millis>{4s, 5s}));
}

TEST_F(Storage, AMoveIsNotChargedForWaitingBehindAnotherGamesCommit) {
  auto slow = game(one_minute);
  auto other = game();
  slow.play({3, 3});
  wait(1s);
  disk.before_commit = [&] {
    if (disk.room(other.x.joined.room)->game.moves.empty()) slow.x.send(request::Move{3});
    system.advance(400ms);
  };
  other.play({3});
  EXPECT_EQ(slow.o.state().clock->left, (PerSeat<Millis>{59s, 60s}));
}

TEST_F(Storage, AStallIsExcusedOnce) {
  auto pair = game(one_minute);
  pair.play({3, 3});
  const TimePoint before = system.now();
  disk.before_commit = [&] { system.advance(5s); };
  pair.play({3});
  system.advance(2s);
  server().service().excuse_stall(before, system.now());
  wait(3s);
  EXPECT_EQ(pair.o.ok(request::State{}).clock->left.o, 57s);
}

TEST_F(Storage, DamageCostsOnlyTheRoomThatMeetsIt) {
  auto unlucky = game(one_minute);
  auto other = game(one_minute);
  unlucky.play({3, 3});
  other.play({3, 3});
  disk.corrupt_room = unlucky.x.joined.room;
  EXPECT_EQ(unlucky.x.refusal(request::Resign{}), ErrorCode::unavailable);
  wait(60s);
  EXPECT_EQ(other.o.state().result, (proto::Ending{Seat::o, EndReason::timeout}));
  EXPECT_TRUE(unlucky.x.wire->server_finished);
  EXPECT_TRUE(server().service().storage_works());
}

TEST_F(Storage, AnOfferLapsesOnceItsMakersDepartureCanBeStored) {
  auto pair = game();
  pair.x.ok(request::Offer{OfferKind::draw});
  disk.writes_fail = true;
  pair.x.hang_up();
  EXPECT_FALSE(pair.o.state().players.x->connected);
  EXPECT_TRUE(pair.o.state().offer);
  disk.writes_fail = false;
  EXPECT_EQ(pair.o.refusal(request::Accept{OfferKind::draw}), ErrorCode::not_allowed);
}

TEST_F(Storage, AnUnreadableArchiveCostsOnlyTheRequestsThatNeedIt) {
  auto pair = game();
  disk.reads_fail = true;
  EXPECT_EQ(guest().refusal(request::Record{"ZZZZZZ"}), ErrorCode::unavailable);
  EXPECT_EQ(pair.play({3}).ply, 1);
}

TEST_F(Storage, AnExceptionCostsOneConnectionAndNotItsNeighboursInTheTurn) {
  auto pair = game();
  auto unlucky = guest();
  pair.x.send(request::Move{3});
  unlucky.send(request::Create{});
  system.throw_once = true;
  EXPECT_THAT(kinds_of(pair.o.news()), ElementsAre("state"));
  EXPECT_TRUE(unlucky.wire->server_finished);
  EXPECT_EQ(pair.play({3}).ply, 2);
}

TEST_F(Storage, AnExceptionInARoomCostsThatRoomUntilTheNextStart) {
  auto pair = game();
  auto solo = guest();
  solo.ok<proto::Joined>(request::Create{.first = proto::FirstMover::o, .bot = 1});
  system.throw_once = true;
  crash_and_restart();
  EXPECT_EQ(guest().refusal(solo.seat()), ErrorCode::unavailable);
  EXPECT_EQ(resumed(pair.x).ok(request::Move{3}).ply, 1);
  crash_and_restart();
  EXPECT_EQ(resumed(solo).state().status, Status::playing);
}

TEST_F(Storage, GetsACheckpointWithinSecondsOfAMoveThatNothingFollows) {
  game().play({3});
  const int before = disk.checkpoints();
  for (const TimePoint moved = system.now(); disk.checkpoints() == before;) {
    ASSERT_LT(server().service().next_deadline(), moved + 10s);
    wait(server().service().next_deadline() - system.now());
  }
}

}  // namespace
}  // namespace connectn::test
