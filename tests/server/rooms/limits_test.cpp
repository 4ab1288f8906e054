#include "tests/server/support/rig.hpp"

namespace connectn::test {
namespace {

using Limited = Rig;

/// How many times in a row `attempt` is taken, before it is refused with `code`.
int times_until(ErrorCode code, const std::function<std::optional<ErrorCode>()>& attempt) {
  for (int count = 0; count < 2000; ++count) {
    if (attempt() == code) return count;
  }
  return -1;
}

TEST_F(Limited, RequestsComeInBurstsOfAThousandAndThenTwoHundredASecond) {
  auto client = guest();
  const auto ping = [&] { return client.refusal(request::Ping{}); };
  EXPECT_EQ(times_until(ErrorCode::rate_limited, ping), 1000);
  EXPECT_EQ(guest().refusal(request::Ping{}), std::nullopt);
  wait(1s);
  EXPECT_EQ(times_until(ErrorCode::rate_limited, ping), 200);
}

TEST_F(Limited, ASeatsChatIsLimitedAcrossItsConnectionsAndNeverBlocksLeaving) {
  auto pair = game();
  EXPECT_EQ(
      times_until(ErrorCode::rate_limited, [&] { return pair.x.refusal(request::Chat{"!"}); }), 20);
  EXPECT_EQ(pair.x.refusal(request::Leave{}), std::nullopt);
  auto back = resumed(pair.x);
  EXPECT_EQ(back.refusal(request::Chat{"!"}), ErrorCode::rate_limited);
  EXPECT_EQ(back.ok(request::Move{3}).ply, 1);
  wait(500ms);
  EXPECT_EQ(back.refusal(request::Chat{"!"}), std::nullopt);
}

TEST_F(Limited, ASeatsComingAndGoingIsLimitedAcrossItsConnections) {
  auto pair = game();
  EXPECT_EQ(times_until(ErrorCode::rate_limited, [&] { return guest().refusal(pair.x.seat()); }),
            20);
  wait(500ms);
  EXPECT_EQ(guest().refusal(pair.x.seat()), std::nullopt);
}

TEST_F(Limited, ZeroTurnsTheRatesOff) {
  limits.max_requests_per_second = 0;
  auto pair = game();
  EXPECT_EQ(
      times_until(ErrorCode::rate_limited, [&] { return pair.x.refusal(request::Chat{"!"}); }), -1);
}

TEST_F(Limited, AGuesserCanNameNoRoomButMayResumeWithTheRightToken) {
  auto pair = game();
  const std::string& room = pair.x.joined.room;
  int guesses = 0;
  const auto guess = [&](Guest& guesser) {
    return guesser.refusal(request::Watch{std::to_string(++guesses)});
  };
  auto first = guest();
  EXPECT_EQ(times_until(ErrorCode::rate_limited, [&] { return guess(first); }), 30);
  const auto on_a_new_connection = [&] {
    auto next = guest();
    return guess(next);
  };
  EXPECT_EQ(times_until(ErrorCode::rate_limited, on_a_new_connection), 90);
  wait(1min);
  EXPECT_EQ(times_until(ErrorCode::rate_limited, on_a_new_connection), 30);
  for (const auto& request :
       std::to_array<proto::Request>({request::Join{room}, request::Watch{room},
                                      request::Record{room}, request::Resume{room, "0"}})) {
    EXPECT_EQ(guest().refusal(request), ErrorCode::rate_limited);
  }
  EXPECT_EQ(guest().refusal(pair.x.seat()), std::nullopt);
  EXPECT_EQ(guest("192.0.2.2").refusal(request::Watch{room}), std::nullopt);
}

TEST_F(Limited, GuessesAtTheArchiveInOneTurnAreLimitedToo) {
  std::vector<Guest> guessers;
  for (int k = 0; k < 130; ++k)
    guessers.emplace_back(guest()).send(request::Record{std::to_string(k)});
  EXPECT_EQ(std::ranges::count_if(
                guessers, [](Guest& one) { return kinds_of(one.news()).at(0) == "no_such_room"; }),
            120);
}

TEST_F(Limited, LongRecordsAreChargedToTheAddressEvenWithinOneTurn) {
  server::StoredGame long_game{.room = "AAAAA2"};
  long_game.moves.resize(125'000);
  disk.commit({.games = {long_game}});
  auto reader = guest();
  for (int k = 0; k < 6; ++k) reader.send(request::Record{"AAAAA2"});
  server().settle();
  int records = 0;
  while (const auto line = reader.wire->take_line()) records += line->contains("moves") ? 1 : 0;
  EXPECT_EQ(records, 4);
  auto pair = game();
  EXPECT_EQ(guest().refusal(request::Record{pair.x.joined.room}), ErrorCode::rate_limited);
  EXPECT_EQ(guest("192.0.2.2").refusal(request::Record{pair.x.joined.room}), std::nullopt);
}

TEST_F(Limited, RematchesCountAsNewGames) {
  limits.max_games_per_minute = 1;
  auto pair = game();
  EXPECT_EQ(guest().refusal(request::Create{}), ErrorCode::rate_limited);
  pair.x.ok(request::Resign{});
  pair.x.ok(request::Offer{OfferKind::rematch});
  EXPECT_EQ(pair.o.refusal(request::Accept{OfferKind::rematch}), ErrorCode::rate_limited);
  EXPECT_EQ(pair.o.refusal(request::Offer{OfferKind::rematch}), ErrorCode::rate_limited);
  wait(1min);
  EXPECT_EQ(pair.o.ok(request::Accept{OfferKind::rematch}).game, 2);
}

TEST_F(Limited, RoomsAreLimitedByAddressAndInAllEvenAfterARestart) {
  limits.max_rooms_per_address = 1;
  limits.max_rooms = 2;
  auto first = guest("a");
  first.ok<proto::Joined>(request::Create{});
  crash_and_restart();
  EXPECT_EQ(guest("a").refusal(request::Match{}), ErrorCode::server_full);
  EXPECT_EQ(guest("b").refusal(request::Create{}), std::nullopt);
  EXPECT_EQ(guest("c").refusal(request::Create{}), ErrorCode::server_full);
  resumed(first).ok<proto::Left>(request::Leave{});
  EXPECT_EQ(guest("a").refusal(request::Create{}), std::nullopt);
}

TEST_F(Limited, ARefusedConnectionIsToldWhy) {
  limits.max_connections_per_address = 1;
  limits.max_connections = 2;
  auto first = guest("a");
  EXPECT_THAT(kinds_of(guest("a").news()), testing::ElementsAre("server_full"));
  EXPECT_THAT(guest("b").news(), testing::IsEmpty());
  auto third = guest("c");
  EXPECT_THAT(kinds_of(third.news()), testing::ElementsAre("server_full"));
  wait(limits.lingering);
  EXPECT_TRUE(third.wire->server_closed);
  first.hang_up();
  EXPECT_EQ(guest("a").refusal(request::Ping{}), std::nullopt);
}

}  // namespace
}  // namespace connectn::test
