#include <fmt/format.h>

#include "tests/server/support/rig.hpp"

namespace connectn::test {
namespace {

/// Everybody here shares one address, and the server has its default limits.
class OneAddress : public Rig {
 protected:
  void leave_a_game_with_the_computer() {
    auto pupil = guest();
    pupil.ok<proto::Joined>(request::Create{.bot = 1});
    pupil.ok(request::Move{3});
    pupil.hang_up();
    wait(1s);
  }
};

TEST_F(OneAddress, GamesLeftWithTheComputerAreEvictedAndGamesBetweenPeopleNever) {
  auto friends = game();
  friends.play({3, 3});
  friends.x.hang_up();
  friends.o.hang_up();
  for (int count = 0; count < 300; ++count) leave_a_game_with_the_computer();
  EXPECT_EQ(server().service().world().room_count(), limits.max_rooms_per_address);
  EXPECT_EQ(resumed(friends.x).state().ply, 2);
  EXPECT_EQ(disk.games().size(), 301 - limits.max_rooms_per_address);
}

TEST_F(OneAddress, AGameThatBothHaveLeftStopsCountingAfterAnHourAndIsKept) {
  limits.max_rooms_per_address = 1;
  auto friends = game();
  friends.play({3});
  friends.x.hang_up();
  friends.o.hang_up();
  wait(59min);
  EXPECT_THAT(guest().ok<proto::Error>(request::Create{}).message,
              testing::HasSubstr("after an hour"));
  wait(1min);
  EXPECT_EQ(guest().refusal(request::Create{}), std::nullopt);
  EXPECT_EQ(resumed(friends.o).ok(request::Move{3}).ply, 2);
}

TEST_F(OneAddress, SlowRoomsThatAreLeftLockNobodyOut) {
  limits.max_rooms_per_address = 1;
  const Settings slow{.rules = {.days = 14}};
  auto pupil = guest();
  pupil.ok<proto::Joined>(request::Create{.settings = slow, .bot = 1});
  pupil.hang_up();
  auto seeker = guest();
  seeker.ok<proto::Joined>(request::Create{.settings = slow});
  seeker.hang_up();
  wait(1h);
  EXPECT_EQ(guest().refusal(request::Create{}), std::nullopt);
  EXPECT_EQ(resumed(seeker).state().status, Status::waiting);
}

TEST_F(OneAddress, AWaitingRoomIsEvictedOnlyOnceItsCreatorIsLongGone) {
  limits.max_rooms_per_address = 1;
  auto creator = guest();
  creator.ok<proto::Joined>(request::Create{});
  creator.hang_up();
  EXPECT_EQ(guest().refusal(request::Create{}), ErrorCode::server_full);
  wait(5min);
  EXPECT_EQ(guest().refusal(request::Create{}), std::nullopt);
}

TEST_F(OneAddress, OneConnectionsGuessesAndEverybodysTyposLockNobodyElseOut) {
  const std::string room = guest().ok<proto::Joined>(request::Create{}).room;
  auto pest = guest();
  for (int tries = 0; tries < 2000; ++tries) {
    pest.refusal(request::Watch{std::to_string(tries)});
    wait(200ms);
  }
  EXPECT_EQ(pest.refusal(request::Watch{room}), ErrorCode::rate_limited);
  for (int pupil = 0; pupil < 40; ++pupil) {
    auto one = guest();
    EXPECT_EQ(one.refusal(request::Watch{fmt::format("TYPO{}", pupil)}), ErrorCode::no_such_room);
    EXPECT_EQ(one.refusal(request::Watch{room}), std::nullopt);
  }
}

TEST_F(OneAddress, RetryingOneWrongCodeOnNewConnectionsIsOneGuess) {
  for (int tries = 0; tries < 200; ++tries) {
    EXPECT_EQ(guest().refusal(request::Join{"ZZZZZZ"}), ErrorCode::no_such_room);
  }
}

TEST_F(OneAddress, FastRematchesLeaveEnoughNewGamesForTheRest) {
  limits.max_requests_per_second = 0;
  auto fast = guest();
  fast.ok<proto::Joined>(request::Create{.bot = 1});
  do {
    fast.ok(request::Resign{});
  } while (!fast.refusal(request::Offer{OfferKind::rematch}));
  EXPECT_EQ(fast.state().game, 150);
  for (int pupil = 0; pupil < 40; ++pupil)
    EXPECT_EQ(guest().refusal(request::Create{}), std::nullopt);
}

}  // namespace
}  // namespace connectn::test
