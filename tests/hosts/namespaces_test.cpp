#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <memory>

#include "tests/support/certificate.hpp"
#include "tests/support/network.hpp"
#include "tests/support/test_server.hpp"

namespace connectn::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr int server_host = 0;
constexpr int ada_host = 1;
constexpr int bo_host = 2;

/// A server and two players, each on a host of their own. The players type into a shell what the
/// programs tell them to, and nothing else.
class SeparateHosts : public testing::Test {
 protected:
  void SetUp() override {
    if (const auto reason = Network::why_unavailable()) GTEST_SKIP() << *reason;
    network.emplace(3);
  }

  /// Starts the server on its usual ports and every interface.
  void start_server(std::vector<std::string> flags = {}) {
    flags.insert(flags.end(), {"--host", "0.0.0.0", "--port", "6744"});
    server.emplace(ServerOptions{.flags = flags, .wrapper = network->on(server_host)});
  }

  /// Makes a certificate for the server's address, which both players' systems then trust.
  void start_tls_server() {
    const auto [certificate, key] =
        make_certificate(folder_, "IP:" + Network::address(server_host));
    environment_["SSL_CERT_FILE"] = certificate;
    start_server({"--tls-cert", certificate, "--tls-key", key, "--tls-port", "6745", "--no-plain"});
  }

  /// Ada types the server's first suggestion, and Bo the line that Ada is given. Returns that line.
  std::string meet() {
    const std::string create = "connectn create";
    ada = type_on(ada_host, "Ada", create + server->process().rest_of_line(create));
    ada->wait_for_output("Send this line to a friend:\n");
    std::string invite = ada->rest_of_line("    ");
    bo = type_on(bo_host, "Bo", invite);
    return invite;
  }

  static void play(Process& player, const std::string& column) {
    player.wait_for_output("Your turn");
    player.write(column + '\n');
  }

  void play_opening() {
    play(*ada, "1");
    play(*bo, "2");
    play(*ada, "1");
  }

  /// After the opening and Bo's second move in column 2.
  void expect_ada_to_win() {
    play(*ada, "1");
    play(*bo, "2");
    play(*ada, "1");
    for (Process* player : {ada.get(), bo.get()}) {
      player->close_input();
      EXPECT_EQ(player->wait(), 0) << player->errors();
      EXPECT_THAT(player->output(), HasSubstr("Bo (O) played column 2, row 3."));
      EXPECT_THAT(player->output(), HasSubstr("Ada (X) played column 1, row 4."));
      EXPECT_THAT(player->output(), HasSubstr("Ada won!"));
    }
  }

  std::optional<Network> network;
  std::optional<TestServer> server;
  std::unique_ptr<Process> ada;
  std::unique_ptr<Process> bo;

 private:
  std::unique_ptr<Process> type_on(int host, const std::string& login, const std::string& line) {
    auto environment = environment_;
    environment["PATH"] = std::string(CONNECTN_BIN_DIR ":") + std::getenv("PATH");
    environment["LOGNAME"] = login;
    environment["XDG_STATE_HOME"] = environment["XDG_CONFIG_HOME"] = folder_.file(login);
    return std::make_unique<Process>(network->on(host, {"sh", "-c", "exec " + line}),
                                     ProcessOptions{.environment = environment});
  }

  TempFolder folder_;
  std::map<std::string, std::string> environment_;
};

TEST_F(SeparateHosts, FinishAGameFromThePrintedInvite) {
  start_server();
  EXPECT_THAT(meet(), StartsWith("connectn join " + Network::address(server_host) + '/'));
  play_opening();
  play(*bo, "2");
  expect_ada_to_win();
}

TEST_F(SeparateHosts, FinishAGameOverTls) {
  ASSERT_NO_FATAL_FAILURE(start_tls_server());
  EXPECT_THAT(meet(), StartsWith("connectn join tls://" + Network::address(server_host) + '/'));
  play_opening();
  play(*bo, "2");
  expect_ada_to_win();
}

TEST_F(SeparateHosts, AMoveSentIntoACutLinkIsPlayedOnceWhenItIsRestored) {
  start_server();
  meet();
  play_opening();
  bo->wait_for_output("Your turn");
  network->cut(bo_host);
  bo->write("2\n");
  bo->wait_for_output("Reconnecting");
  network->restore(bo_host);
  bo->wait_for_output("Connected again.");
  expect_ada_to_win();
}

// Bo's host says nothing at all, and the server has nothing to send it, so only keep-alive tells.
TEST_F(SeparateHosts, TheServerNoticesADeadLinkAndTheGameGoesOnOnceItIsBack) {
  start_server();
  meet();
  play_opening();
  bo->wait_for_output("Your turn");
  network->cut(bo_host);
  ada->wait_for_output("Bo is away.");
  network->restore(bo_host);
  bo->wait_for_output("Connected again.");
  bo->write("2\n");
  expect_ada_to_win();
}

}  // namespace
}  // namespace connectn::test
