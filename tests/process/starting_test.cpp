#include <gmock/gmock.h>

#include <csignal>

#include "tests/process/table.hpp"
#include "tests/support/network.hpp"

namespace connectn::test {
namespace {

using testing::HasSubstr;

Finished start_with(Command flags) {
  flags.insert(flags.begin(), {built_program("connectn-server"), "--host=127.0.0.1"});
  return run_to_end(flags);
}

TEST(Starting, APortInUseIsOneSentence) {
  const TestServer first;
  const std::string port = std::to_string(first.port());
  const Finished second = start_with({"--port", port, "--db", first.database()});
  EXPECT_EQ(second.status, 1);
  EXPECT_EQ(second.errors,
            "connectn-server: Port " + port +
                " is already in use: stop what is using it, or choose another with --port.\n");
}

TEST(Starting, ASecondServerOnTheSameDatabaseIsRefused) {
  const TestServer first;
  const Finished second = start_with({"--port=0", "--db", first.database()});
  EXPECT_EQ(second.status, 1);
  EXPECT_THAT(second.errors, HasSubstr(first.database() + ": another connectn-server is using it"));
  EXPECT_EQ(Table(first.port()).play({3}).ply, 1);
}

TEST(Starting, AWrongCallExitsWith2AndHelpWith0) {
  EXPECT_EQ(start_with({"--port=many"}).status, 2);
  EXPECT_EQ(start_with({"--help"}).status, 0);
  EXPECT_THAT(start_with({"--version"}).output, testing::StartsWith("connectn-server 2."));
}

TEST(Starting, StoresUnderTheStateFolderByDefault) {
  const TempFolder home;
  Process server({built_program("connectn-server"), "--host=127.0.0.1", "--port=0"},
                 {.environment = {{"XDG_STATE_HOME", home.path()}}});
  EXPECT_EQ(server.rest_of_line("Games are stored in "), home.file("connectn/server.db"));
  EXPECT_TRUE(std::filesystem::exists(home.file("connectn/server.db")));
}

TEST(Starting, ListensOnIpv4AndIpv6ByDefault) {
  if (const auto reason = Network::why_unavailable()) GTEST_SKIP() << *reason;
  const Network network(1);
  Process server(network.on(0, {built_program("connectn-server"), "--db=:memory:"}));
  server.wait_for_output("connectn create " + Network::address(0));
  if (!server.output().contains("[::1]")) GTEST_SKIP() << "This machine has no IPv6.";
  for (const char* host : {"127.0.0.1", "::1"}) {
    EXPECT_THAT(run_to_end(network.on(0, {"nc", "-N", host, "6744"})).output, HasSubstr("welcome"));
  }
}

TEST(Stopping, EitherSignalSaysByeKeepsTheGameAndExitsWith0) {
  for (const int signal : {SIGTERM, SIGINT}) {
    TestServer server;
    Table table(server.port());
    const auto board = table.play({3, 4}).board;
    server.process().signal(signal);
    EXPECT_EQ(table.o.wait_for<proto::Bye>().reason, proto::ByeReason::shutdown);
    server.process().wait();
    EXPECT_EQ(server.stop(), 0);
    server.restart();
    LineClient again(server.port());
    again.ask(table.seats.x);
    EXPECT_EQ(again.wait_for_state().board, board);
  }
}

TEST(Metrics, CountWhatHappened) {
  const TestServer server({.flags = {"--metrics-port", "0"}});
  Table table(server.port(), {.settings = {{1, 3, 2}}});
  table.play({0, 2, 1});
  table.x.ask(request::Move{0});
  table.o.half_close();
  table.o.read_to_end();
  const std::string page = http_get(server, "/metrics");
  for (const char* sample : {"connectn_moves_total 3\n", "connectn_rooms{status=\"over\"} 1\n",
                             "connectn_games_total{result=\"line\"} 1\n",
                             "connectn_errors_total{code=\"game_over\"} 1\n",
                             "connectn_disconnects_total{reason=\"hung_up\"} 1\n",
                             "connectn_commit_duration_seconds_count 5\n"}) {
    EXPECT_THAT(page, HasSubstr(sample));
  }
  EXPECT_THAT(http_get(server, "/"), HasSubstr("404"));
}

TEST(Computer, PlaysManyGamesAtOnceThroughTakebacksAndARestart) {
  TestServer server({.flags = {"--bot-threads=2"}});
  std::vector<request::Resume> seats;
  for (int level = 1; level <= 5; ++level) {
    LineClient human(server.port());
    const auto joined =
        human.ask<proto::Joined>(request::Create{.settings = {{4, 5, 4}}, .bot = level});
    seats.push_back({joined.room, joined.token});
    human.ask<proto::State>(request::Move{0});
    human.ask<proto::State>(request::Offer{OfferKind::takeback});
    EXPECT_EQ(human.ask<proto::State>(request::Move{1}).ply, 1);
  }
  EXPECT_EQ(server.stop(), 0);
  server.restart();
  for (const request::Resume& seat : seats) {
    LineClient human(server.port());
    human.ask(seat);
    for (auto state = human.wait_for_state(); !state.result;) {
      state =
          state.turn == Seat::o
              ? human.wait_for_state()
              : human.ask<proto::State>(request::Move{static_cast<int>(state.board[0].find('*'))});
    }
  }
}

}  // namespace
}  // namespace connectn::test
