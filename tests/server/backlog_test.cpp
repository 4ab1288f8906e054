#include "tests/server/support/rig.hpp"

namespace connectn::test {
namespace {

const request::Create endless{.settings = {{100, 100, 1000}}};

class Backlog : public Rig {
 protected:
  Guest stalled_spectator(const Pair& pair) {
    auto eye = guest();
    eye.ok<proto::Joined>(request::Watch{pair.x.joined.room});
    eye.news();
    eye.wire->window = 0;
    return eye;
  }

  /// Each state is a little over 10 kB.
  static void make_states(Pair& pair, int count) {
    for (int k = 0; k < count; ++k) pair.play({pair.x.state().ply % 100});
  }
};

TEST_F(Backlog, AReaderIsDroppedOnceEventsPassTheLimitAndTheOthersPlayOn) {
  limits.backlog_bytes = 200'000;
  auto pair = game(endless);
  auto eye = stalled_spectator(pair);
  make_states(pair, 18);
  EXPECT_FALSE(eye.wire->server_closed);
  make_states(pair, 2);
  EXPECT_TRUE(eye.wire->server_closed);
  EXPECT_EQ(pair.play({99}).spectators, 0);
}

TEST_F(Backlog, EightStatesAlwaysFit) {
  limits.backlog_bytes = 1;
  auto pair = game(endless);
  auto eye = stalled_spectator(pair);
  make_states(pair, 8);
  EXPECT_FALSE(eye.wire->server_closed);
}

TEST_F(Backlog, ItsOwnRequestsWaitAndAreAllAnsweredInTheEnd) {
  limits.backlog_bytes = 100'000;
  auto pair = game(endless);
  auto eye = stalled_spectator(pair);
  for (int k = 0; k < 60; ++k) eye.send(request::State{});
  make_states(pair, 1);
  EXPECT_FALSE(eye.wire->to_server.empty());
  eye.wire->window = Wire::plenty;
  EXPECT_EQ(eye.news().size(), 61);
}

TEST_F(Backlog, PastTheTotalTheFurthestBehindGoFirst) {
  limits.total_backlog_bytes = 100'000;
  auto pair = game(endless);
  auto earlier = stalled_spectator(pair);
  make_states(pair, 4);
  auto later = stalled_spectator(pair);
  make_states(pair, 3);
  EXPECT_TRUE(earlier.wire->server_closed);
  EXPECT_FALSE(later.wire->server_closed);
}

TEST_F(Backlog, AFloodGetsOnlyItsShareOfATurn) {
  auto flooder = guest();
  for (int k = 0; k < 100; ++k) flooder.send(request::Ping{});
  server().turn();
  EXPECT_EQ(std::ranges::count(flooder.wire->to_client, '\n'),
            limits.lines_per_connection_per_turn);
  EXPECT_EQ(flooder.news().size(), 100);
}

TEST_F(Backlog, BlankLinesGetOnlyTheirShareOfATurnToo) {
  auto flooder = guest();
  flooder.wire->to_server.assign(100'000, '\n');
  server().turn();
  EXPECT_GT(flooder.wire->to_server.size(), 90'000);
  EXPECT_EQ(flooder.refusal(request::Ping{}), std::nullopt);
}

TEST_F(Backlog, ALongLineIsRefusedAfterEarlierRepliesAndTheRestIsReadAway) {
  auto client = guest();
  client.send(request::Ping{});
  client.wire->to_server += std::string(20'000, 'x');
  EXPECT_THAT(kinds_of(client.news()), testing::ElementsAre("pong", "line_too_long"));
  EXPECT_TRUE(client.wire->server_finished);
  EXPECT_EQ(client.wire->to_server, "");
  EXPECT_FALSE(client.wire->server_closed);
  wait(limits.lingering);
  EXPECT_TRUE(client.wire->server_closed);
}

TEST_F(Backlog, AHalfClosedClientThatNeverReadsIsNotKeptForEver) {
  auto client = guest();
  client.wire->window = 0;
  client.send(request::Help{});
  client.wire->client_finished = true;
  wait(limits.draining);
  EXPECT_TRUE(client.wire->server_closed);
}

TEST_F(Backlog, ShuttingDownSaysByeAndIsNoDeparture) {
  auto pair = game();
  pair.x.ok(request::Offer{OfferKind::draw});
  server().connections().shut_down();
  EXPECT_EQ(std::get<proto::Bye>(pair.o.news().back()).reason, proto::ByeReason::shutdown);
  crash_and_restart();
  EXPECT_TRUE(resumed(pair.o).state().offer);
}

}  // namespace
}  // namespace connectn::test
