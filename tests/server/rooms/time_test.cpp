#include "tests/server/support/rig.hpp"

namespace connectn::test {
namespace {

using Time = Rig;

const request::Create ten_seconds{.settings = {.clock = TimeControl{10s}}};

TEST_F(Time, AnAbsentPlayersFlagFallsUnasked) {
  auto pair = game(ten_seconds);
  pair.play({3, 3});
  pair.x.hang_up();
  EXPECT_LE(server().service().next_deadline(), system.now() + 10s);
  wait(9999ms);
  EXPECT_FALSE(pair.o.state().result);
  wait(1ms);
  EXPECT_EQ(pair.o.state().result, (proto::Ending{Seat::o, EndReason::timeout}));
}

TEST_F(Time, AMoveThatArrivesAfterTheFlagIsTooLate) {
  auto pair = game(ten_seconds);
  pair.play({3, 3});
  pair.x.send(request::Move{3});
  system.advance(10s);
  EXPECT_THAT(kinds_of(pair.x.news()), testing::ElementsAre("state", "game_over"));
}

TEST_F(Time, ReconnectingAddsNoTime) {
  auto pair = game(ten_seconds);
  pair.play({3, 3});
  pair.x.hang_up();
  wait(4s);
  EXPECT_EQ(resumed(pair.x).state().clock->left.x, 6s);
}

TEST_F(Time, AWinCanBeClaimedAfterAMinutesAbsenceAndIsNeverGivenUnasked) {
  auto pair = game();
  pair.play({3, 3});
  EXPECT_EQ(pair.x.refusal(request::Claim{}), ErrorCode::not_allowed);
  pair.o.hang_up();
  EXPECT_EQ(pair.x.state().players.o->claim_in, 60s);
  wait(59s);
  EXPECT_EQ(pair.x.refusal(request::Claim{}), ErrorCode::not_allowed);
  wait(1h);
  EXPECT_EQ(pair.x.ok(request::State{}).players.o->claim_in, 0s);
  EXPECT_EQ(pair.x.ok(request::Claim{}).result, (proto::Ending{Seat::x, EndReason::abandoned}));
}

TEST_F(Time, NothingCanBeClaimedBeforeBothHaveMoved) {
  auto pair = game();
  pair.play({3});
  pair.o.hang_up();
  wait(1h);
  EXPECT_FALSE(pair.x.state().players.o->claim_in);
  EXPECT_EQ(pair.x.refusal(request::Claim{}), ErrorCode::not_allowed);
}

TEST_F(Time, AfterARestartEachClockWaitsForItsOwnPlayer) {
  auto pair = game(ten_seconds);
  pair.play({3, 3});
  wait(2s);
  pair.play({4, 4});
  wait(5s);
  crash_and_restart();
  wait(20s);
  auto x = resumed(pair.x);
  EXPECT_EQ(x.state().clock, (proto::ClockState{{10s}, {8s, 10s}, true}));
  EXPECT_EQ(x.state().players.o->claim_in, 40s);
  EXPECT_FALSE(x.ok(request::Move{0}).clock->running);
  wait(40s);
  EXPECT_EQ(x.state().clock, (proto::ClockState{{10s}, {8s, 10s}, true}));
  wait(10s);
  EXPECT_EQ(x.state().result, (proto::Ending{Seat::x, EndReason::timeout}));
}

TEST_F(Time, EmptyRoomsCloseAfterTheirOwnPeriodsAndPlayedGamesStay) {
  auto waiting = guest();
  waiting.ok<proto::Joined>(request::Create{.is_public = true});
  auto playing = game();
  playing.play({3});
  auto over = game();
  over.x.ok(request::Resign{});
  for (Guest* each : {&waiting, &playing.x, &playing.o, &over.x, &over.o}) each->hang_up();

  const server::World& world = server().service().world();
  Millis waited{};
  for (const auto& [status, period] : std::to_array<std::pair<Status, Millis>>(
           {{Status::over, 10min}, {Status::waiting, 1h}, {Status::playing, 7 * 24h}})) {
    wait(period - std::exchange(waited, period) - 1ms);
    EXPECT_EQ(world.room_count(status), 1);
    wait(1ms);
    EXPECT_EQ(world.room_count(status), 0);
  }
  EXPECT_EQ(guest().ok<proto::Record>(request::Record{playing.x.joined.room}).moves,
            std::vector{3});
  EXPECT_EQ(guest().refusal(request::Record{over.x.joined.room}), ErrorCode::no_such_room);
  EXPECT_EQ(guest().refusal(request::Record{playing.x.joined.room, 2}), ErrorCode::bad_request);
}

TEST_F(Time, APrivateInviteLastsAWeek) {
  auto host = guest();
  host.ok<proto::Joined>(request::Create{});
  host.hang_up();
  wait(7 * 24h - 1ms);
  EXPECT_TRUE(disk.room(host.joined.room));
  wait(1ms);
  EXPECT_EQ(guest().refusal(request::Join{host.joined.room}), ErrorCode::no_such_room);
}

TEST_F(Time, AnInviteGivesWayToAStrangerOnlyOnAFullServerAndAfterAnHour) {
  limits.max_rooms = 1;
  auto host = guest();
  host.ok<proto::Joined>(request::Create{});
  host.hang_up();
  wait(59min);
  EXPECT_EQ(guest("192.0.2.2").refusal(request::Create{}), ErrorCode::server_full);
  wait(1min);
  EXPECT_EQ(guest("192.0.2.2").refusal(request::Create{}), std::nullopt);
  EXPECT_FALSE(disk.room(host.joined.room));
}

TEST_F(Time, AFinishedRoomGivesWayBeforeAnOlderInvite) {
  limits.max_rooms_per_address = 2;
  auto host = guest();
  host.ok<proto::Joined>(request::Create{});
  host.hang_up();
  wait(24h);
  auto over = game();
  over.x.ok(request::Resign{});
  over.x.hang_up();
  over.o.hang_up();
  guest().ok<proto::Joined>(request::Create{});
  EXPECT_TRUE(disk.room(host.joined.room));
}

TEST_F(Time, AnArchivedCodeIsNotUsedAgain) {
  auto pair = game();
  pair.play({3});
  pair.x.hang_up();
  pair.o.hang_up();
  wait(7 * 24h);
  system.reseed(1);
  EXPECT_NE(guest().ok<proto::Joined>(request::Create{}).room, pair.x.joined.room);
}

TEST_F(Time, SilenceEndsAConnectionOnlyOutsideRooms) {
  auto pair = game();
  auto idler = guest();
  wait(9min);
  idler.ask(request::Ping{});
  wait(9min);
  EXPECT_FALSE(idler.wire->server_finished);
  wait(1min);
  EXPECT_EQ(std::get<proto::Bye>(idler.news().at(0)).reason, proto::ByeReason::idle);
  wait(30 * 24h);
  EXPECT_EQ(pair.play({3}).ply, 1);
}

}  // namespace
}  // namespace connectn::test
