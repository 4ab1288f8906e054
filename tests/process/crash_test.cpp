#include <gmock/gmock.h>

#include <atomic>
#include <csignal>
#include <random>
#include <ranges>
#include <thread>

#include "tests/process/table.hpp"
#include "tests/support/drawn_board.hpp"

namespace connectn::test {
namespace {

/// One game that a thread plays as fast as it can, in whichever server is up, with rematches.
class Match {
 public:
  Match(std::uint16_t port, unsigned seed) : port_(port), bits_(seed) {
    const Table table(port, {.settings = {{5, 6, 4}}});
    seats_ = table.seats;
    shown_ = table.state;
  }

  /// Until the server dies. The last state that either seat was sent is the one to hold it to.
  void play_until_cut_off(std::atomic<int>& moves) {
    try {
      LineClient x(port_);
      LineClient o(port_);
      x.ask<proto::Joined>(seats_.x);
      o.ask<proto::Joined>(seats_.o);
      for (shown_ = o.wait_for_state();; ++moves, moves.notify_all()) {
        if (shown_.result) {
          endings_[shown_.game] = shown_.board;
          x.ask(request::Offer{OfferKind::rematch});
          shown_ = o.ask<proto::State>(request::Accept{OfferKind::rematch});
          continue;
        }
        int column = static_cast<int>(bits_() % 6);
        while (shown_.board[0][column] != '*') column = (column + 1) % 6;
        shown_ = (shown_.turn == Seat::x ? x : o).ask<proto::State>(request::Move{column});
      }
    } catch (const std::exception& error) {
      why_it_stopped_ = error.what();
    }
  }

  void expect_nothing_lost() {
    LineClient client(port_);
    client.ask<proto::Joined>(seats_.x);
    const proto::State now = client.wait_for_state();
    ASSERT_GE(now.revision, shown_.revision) << why_it_stopped_;
    ASSERT_LE(now.revision, shown_.revision + 1) << why_it_stopped_;
    EXPECT_EQ(board_in_record(client, shown_.game, shown_.ply), shown_.board);
    for (const auto& [game, board] : std::exchange(endings_, {})) {
      EXPECT_EQ(board_in_record(client, game, shown_.shape.cells()), board);
    }
    shown_ = now;
  }

 private:
  std::vector<std::string> board_in_record(LineClient& client, int game, int plies) const {
    const auto record = client.ask<proto::Record>(request::Record{seats_.x.room, game});
    Board board(record.shape);
    for (const int column : record.moves | std::views::take(plies)) {
      board.drop(column, board.ply() % 2 == 0 ? record.first : other(record.first)).value();
    }
    return drawing_of(board);
  }

  std::uint16_t port_;
  std::mt19937 bits_;
  PerSeat<request::Resume> seats_;
  proto::State shown_;
  std::map<int, std::vector<std::string>> endings_;
  std::string why_it_stopped_;
};

/// TEST_KILLS=200 makes it a long run.
TEST(Crashes, KillsUnderLoadLoseNothingThatWasShown) {
  const char* wanted = std::getenv("TEST_KILLS");
  TestServer server({.flags = no_per_client_limits});
  constexpr unsigned games = 16;
  std::vector<Match> matches;
  matches.reserve(games);
  for (unsigned seed = 0; seed < games; ++seed) matches.emplace_back(server.port(), seed);
  std::mt19937 bits(1);
  long total = 0;
  for (int kills = wanted != nullptr ? std::stoi(wanted) : 5; kills > 0 && !HasFailure(); --kills) {
    std::atomic<int> moves = 0;
    std::vector<std::jthread> players;
    players.reserve(games);
    for (Match& match : matches) players.emplace_back([&] { match.play_until_cut_off(moves); });
    const int enough = 1 + static_cast<int>(bits() % 1200);
    for (int seen = 0; seen < enough; seen = moves) moves.wait(seen);
    server.kill();
    players.clear();
    total += moves;
    server.restart();
    for (Match& match : matches) match.expect_nothing_lost();
  }
  std::cout << "moves and rematches shown: " << total << '\n';
}

TEST(Crashes, NobodyLosesOnTimeWhileTheServerIsHeldUp) {
  TestServer held;
  const TestServer running;
  Table table(held.port(), {.settings = {.clock = TimeControl{std::chrono::seconds(2)}}});
  table.play({3, 3});
  held.process().signal(SIGSTOP);
  table.x.send(request::Move{3});
  // The other server shows when that clock would have run out.
  Table control(running.port(), {.settings = {.clock = table.state.clock->control}});
  control.play({3, 3});
  control.x.wait_for_state([](const proto::State& state) { return state.result.has_value(); });
  held.process().signal(SIGCONT);
  const auto next =
      table.o.wait_for_state([](const proto::State& state) { return state.revision > 3; });
  EXPECT_EQ(next.ply, 3);
}

TEST(Crashes, AFullDiskRefusesMovesUntilThereIsRoomAgain) {
  TestServer server({.flags = {"--metrics-port", "0"}});
  Table table(server.port());
  table.play({3});
  EXPECT_THAT(http_get(server, "/healthz"), testing::HasSubstr("200 OK"));

  server.process().set_limit(RLIMIT_FSIZE, {1, RLIM_INFINITY});
  EXPECT_EQ(table.o.ask<proto::Error>(request::Move{3}).code, proto::ErrorCode::unavailable);
  EXPECT_EQ(table.x.ask<proto::State>(request::State{}).ply, 1);
  EXPECT_EQ(table.x.ask<proto::Record>(request::Record{table.seats.x.room}).moves.size(), 1);
  EXPECT_THAT(http_get(server, "/healthz"), testing::HasSubstr("503"));

  server.process().set_limit(RLIMIT_FSIZE, {RLIM_INFINITY, RLIM_INFINITY});
  server.process().wait_for_errors("Storage works again");
  EXPECT_THAT(http_get(server, "/healthz"), testing::HasSubstr("200 OK"));
  table.play({4});
  server.restart();
  EXPECT_EQ(LineClient(server.port()).ask<proto::Record>(request::Record{table.seats.x.room}).moves,
            (std::vector{3, 4}));
}

}  // namespace
}  // namespace connectn::test
