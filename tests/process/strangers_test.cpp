#include <gmock/gmock.h>

#include <random>

#include "tests/process/table.hpp"

namespace connectn::test {
namespace {

using testing::HasSubstr;
using testing::Not;

Finished pipe_into_netcat(const TestServer& server, std::string_view input) {
  return run_to_end({"nc", "-N", "127.0.0.1", std::to_string(server.port())}, input);
}

std::size_t count_of(std::string_view text, std::string_view part) {
  std::size_t count = 0;
  for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1))
    ++count;
  return count;
}

TEST(Netcat, APipedRequestIsAnsweredEvenWithoutALineEnd) {
  const TestServer server;
  EXPECT_THAT(pipe_into_netcat(server, R"({"type":"ping","id":1})").output,
              testing::EndsWith("{\"type\":\"pong\",\"id\":1}\n"));
}

TEST(Netcat, PuttysOptionBytesDoNotSpoilTheFirstLine) {
  const TestServer server;
  EXPECT_THAT(pipe_into_netcat(server, "\xFF\xFB\x1F\xFF\xFD\x03{\"type\":\"ping\"}\r\n").output,
              HasSubstr("pong"));
}

TEST(Netcat, ReadsWhyALongLineEndedItsConnection) {
  const TestServer server;
  EXPECT_THAT(pipe_into_netcat(server, std::string(1 << 20, 'x')).output,
              HasSubstr("line_too_long"));
}

TEST(Strangers, ABrowserAndNoiseCostOnlyTheirOwnConnections) {
  TestServer server;
  Table table(server.port());
  EXPECT_THAT(pipe_into_netcat(server, "GET / HTTP/1.1\r\nHost: x\r\n\r\n").output,
              HasSubstr("bad_json"));
  server.process().wait_for_errors("spoke HTTP to the game port");
  std::mt19937 bits(1);
  std::string noise(50'000, ' ');
  std::ranges::generate(noise, [&] { return static_cast<char>(bits()); });
  pipe_into_netcat(server, noise);
  EXPECT_EQ(table.play({3, 3}).ply, 2);
}

TEST(Strangers, CannotFloodTheLog) {
  TestServer server;
  for (int k = 0; k < 400; ++k) {
    LineClient browser(server.port());
    browser.send_line("GET / HTTP/1.1");
    browser.read_line();
  }
  server.stop();
  EXPECT_LT(count_of(server.log(), "\n"), 200);
}

TEST(Strangers, TheLogIsJsonOnRequestAndNamesThePlayersButNoToken) {
  TestServer server({.flags = {"--log-format=json", "--log-level=debug"}});
  Table table(server.port(), {.name = "Ada"});
  LineClient(server.port()).ask<proto::Joined>(table.seats.x);
  server.stop();
  const Finished parsed =
      run_to_end({CONNECTN_PYTHON, "-m", "json.tool", "--json-lines"}, server.log());
  EXPECT_EQ(parsed.status, 0) << parsed.errors;
  EXPECT_THAT(parsed.output, HasSubstr(table.seats.x.room));
  EXPECT_THAT(server.log() + read_file(server.database()), Not(HasSubstr(*table.seats.x.token)));
  EXPECT_THAT(server.log(), HasSubstr(R"(X is the guest \"Ada\")"));
}

TEST(Strangers, ASlowReaderIsDroppedAndTheOthersNoticeNothing) {
  const TestServer server({.flags = no_per_client_limits});
  Table table(server.port(), {.settings = {{100, 100, 1000}}});
  LineClient slow(server.port(), {.receive_buffer = 4096});
  slow.ask(request::Watch{table.seats.x.room});
  EXPECT_EQ(table.play({0}).spectators, 1);
  for (int k = 1; k < 1000 && table.state.spectators > 0; ++k) table.play({k % 100});
  EXPECT_EQ(table.state.spectators, 0);
}

TEST(Descriptors, WhenTheyRunOutGamesGoOnAndAcceptingResumes) {
  TestServer server;
  Table table(server.port());
  table.play({3});
  // The sanitizers need descriptors to check a type for the first time, so all has been done once.
  LineClient(server.port()).ask(request::Ping{});
  rlimit usual{};
  getrlimit(RLIMIT_NOFILE, &usual);
  server.process().set_limit(RLIMIT_NOFILE, {3, usual.rlim_max});
  LineClient waiting(server.port(), {.read_welcome = false});
  server.process().wait_for_errors("Cannot accept connections");
  EXPECT_EQ(table.play({3, 4, 4}).ply, 4);
  server.process().set_limit(RLIMIT_NOFILE, usual);
  EXPECT_THAT(waiting.read_line(), HasSubstr("welcome"));
  EXPECT_EQ(count_of(server.log(), "Cannot accept"), 1);
}

TEST(Descriptors, TheSoftLimitIsRaisedAndTheHardOneBoundsConnections) {
  TestServer server({.process = {.limits = {{RLIMIT_NOFILE, {32, 64}}}}});
  std::deque<LineClient> clients;
  for (int k = 0; k < 40; ++k)
    clients.emplace_back(server.port()).ask<proto::Pong>(request::Ping{});
  EXPECT_EQ(LineClient(server.port()).wait_for<proto::Error>().code, proto::ErrorCode::server_full);
}

}  // namespace
}  // namespace connectn::test
