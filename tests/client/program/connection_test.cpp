#include <netinet/in.h>
#include <sys/socket.h>

#include <future>

#include "client/link/conversation.hpp"
#include "client/platform/network/socket_network.hpp"
#include "tests/client/support/player.hpp"

namespace connectn::test {
namespace {

using testing::HasSubstr;

/// A port on loopback that is this test's own. It refuses, or it listens and answers only when told
/// to.
class DeadPort {
 public:
  explicit DeadPort(bool listens)
      : socket_(checked(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0), "socket")) {
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    checked(bind(socket_.get(), reinterpret_cast<sockaddr*>(&address), size), "bind");
    if (listens) checked(listen(socket_.get(), 1), "listen");
    checked(getsockname(socket_.get(), reinterpret_cast<sockaddr*>(&address), &size), "name");
    text = "127.0.0.1:" + std::to_string(ntohs(address.sin_port));
  }

  /// Reads the header of the next HTTP request, and gives it this reply.
  std::string answer(std::string_view reply) const {
    const timeval patience{.tv_sec =
                               std::chrono::floor<std::chrono::seconds>(default_patience).count()};
    checked(setsockopt(socket_.get(), SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience),
            "setsockopt");
    const Descriptor peer(
        checked(accept4(socket_.get(), nullptr, nullptr, SOCK_CLOEXEC), "accept"));
    std::string request;
    for (char byte = 0; !request.ends_with("\r\n\r\n") && recv(peer.get(), &byte, 1, 0) == 1;)
      request += byte;
    EXPECT_EQ(send(peer.get(), reply.data(), reply.size(), MSG_NOSIGNAL), std::ssize(reply));
    return request;
  }

  std::string text;

 private:
  Descriptor socket_;
};

/// A ping from somebody who has nothing saved.
struct Ping {
  Ping(client::EventLoop& loop, client::Network& network, const proto::Server& server)
      : query({loop, network, seats, preferences, credentials, local_games, puzzle_progress},
              server, proto::request::Ping{}) {}

  client::SeatStore seats{"/dev/null/seats"};
  client::PreferenceStore preferences{"/dev/null/preferences.json"};
  client::Credentials credentials{"/dev/null/keys"};
  client::LocalGames local_games{"/dev/null/games"};
  client::PuzzleProgress puzzle_progress{"/dev/null/puzzles.json"};
  client::Query<proto::Pong> query;
};

/// Pings a server whose name is looked up by `resolver`, so that no real lookup is made.
client::Answer<proto::Pong> ping_through(client::Resolver resolver, std::uint16_t port) {
  client::EventLoop loop;
  client::SocketNetwork network(loop, std::move(resolver));
  const Ping ping(loop, network, {"game.invalid", port});
  while (!ping.query.answer()) loop.wait();
  return *ping.query.answer();
}

TEST(ClientConnection, RefusedNamesHostAndPort) {
  const DeadPort port(false);
  const Finished finished = Player().run({"create", port.text});
  EXPECT_EQ(finished.status, 1);
  EXPECT_THAT(finished.errors, HasSubstr(port.text + ": connection refused"));
}

TEST(ClientConnection, TimedOutNamesHostAndPort) {
  const DeadPort port(true);
  const Finished finished = Player().run({"list", port.text});
  EXPECT_EQ(finished.status, 1);
  EXPECT_THAT(finished.errors, HasSubstr(port.text + " timed out"));
}

TEST(ClientConnection, UnknownHostNamesHostAndPort) {
  const auto answer =
      ping_through([](auto&) -> client::Resolved { return std::unexpected("No such name"); }, 6744);
  EXPECT_THAT(answer.error().message, HasSubstr("game.invalid:6744: unknown host"));
}

TEST(ClientConnection, EveryAddressIsTried) {
  const TestServer server;
  EXPECT_TRUE(ping_through(
      [](auto&) { return client::Resolved({"::1", "127.0.0.2", "127.0.0.1"}); }, server.port()));
}

TEST(ClientConnection, QuittingDoesNotWaitForALookup) {
  std::promise<void> may_answer;
  const auto answered = std::make_shared<std::promise<void>>();
  {
    client::EventLoop loop;
    client::SocketNetwork network(loop, [wait = may_answer.get_future().share(), answered](auto&) {
      wait.wait();
      answered->set_value();
      return client::Resolved();
    });
    const Ping ping(loop, network, {"game.invalid"});
  }
  may_answer.set_value();
  EXPECT_EQ(answered->get_future().wait_for(default_patience), std::future_status::ready);
}

TEST(ClientConnection, AWebServersRefusalIsExplained) {
  const DeadPort port(true);
  const Player user;
  const std::map<std::string, std::string> advice{
      {"403 Forbidden", "does not let this connection in"},
      {"404 Not Found", "/c4/ws answered with HTTP status 404. No game server is at that path"},
      {"502 Bad Gateway", "is down"},
      {"301 Moved\r\nLocation: https://example.org/c4/ws", "redirects to https://example.org/c4."},
      {"200 OK", "passes WebSockets on"}};
  for (const auto& [status, words] : advice) {
    const auto client = user.start({"join", "http://" + port.text + "/c4/K7M2QX"});
    EXPECT_THAT(port.answer("HTTP/1.1 " + status + "\r\nContent-Length: 2\r\n\r\nno"),
                testing::StartsWith("GET /c4/ws "));
    EXPECT_EQ(client->wait(), 1);
    EXPECT_THAT(client->errors(), HasSubstr(words));
  }
}

TEST(ClientConnection, ALinkGoesByWayOfTheUsersProxy) {
  const DeadPort proxy(true);
  Player user;
  user.options.environment["https_proxy"] = "http://" + proxy.text;
  user.options.environment["no_proxy"] = "example.org, .ame.invalid";
  const auto client = user.start({"list", "https://game.invalid/c4"});
  EXPECT_THAT(proxy.answer("HTTP/1.1 407 Login Needed\r\n\r\n"),
              testing::StartsWith("CONNECT game.invalid:443 "));
  EXPECT_EQ(client->wait(), 1);
  EXPECT_THAT(client->errors(), HasSubstr("proxy answered \"407 Login Needed\""));

  user.options.environment["https_proxy"] = "http://ada:secret@" + proxy.text;
  EXPECT_THAT(user.run({"list", "https://game.invalid"}).errors,
              testing::AllOf(HasSubstr("$https_proxy is not"), testing::Not(HasSubstr("secret"))));
}

/// A server with a certificate of its own making, for `localhost` only.
class ClientTls : public testing::Test {
 protected:
  void SetUp() override {
    const std::string key = user.home.file("key.pem");
    const Finished made = run_to_end(
        {"openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=test", "-addext",
         "subjectAltName=DNS:localhost", "-out", certificate, "-keyout", key});
    ASSERT_EQ(made.status, 0) << made.errors;
    server.emplace(ServerOptions{{"--tls-cert", certificate, "--tls-key", key, "--tls-port", "0"}});
    port = std::to_string(server->tls_port());
  }

  Player user;
  const std::string certificate = user.home.file("cert.pem");
  std::optional<TestServer> server;
  std::string port;
};

TEST_F(ClientTls, TheInviteKeepsTheSchemeAndTheSeatItsCertificate) {
  const auto ada =
      user.start({"create", "tls://localhost:" + port, "--ca", certificate, "--first", "O"});
  const std::string invite = invite_from(*ada);
  EXPECT_THAT(invite, testing::StartsWith("tls://localhost:" + port + '/'));
  EXPECT_THAT(user.run({"join", invite, "--ca", certificate}).output, HasSubstr("Your turn"));
  EXPECT_EQ(user.run({"resume"}, "resign\n").status, 0);
}

TEST_F(ClientTls, TheChainAndTheNameAreChecked) {
  EXPECT_THAT(user.run({"list", "tls://localhost:" + port}).errors, HasSubstr("not trusted"));
  EXPECT_THAT(user.run({"list", "tls://127.0.0.1:" + port, "--ca", certificate}).errors,
              HasSubstr("for another host name"));
  EXPECT_THAT(
      user.run({"list", "tls://localhost:" + port, "--ca", user.home.write("x", "x")}).errors,
      HasSubstr("no PEM certificate"));
  user.options.environment["SSL_CERT_FILE"] = certificate;
  EXPECT_EQ(user.run({"list", "tls://localhost:" + port}).status, 0);
}

TEST_F(ClientTls, ALinkIsCheckedInTheSameWay) {
  const std::string link = "https://localhost:" + std::to_string(server->web_tls_port());
  EXPECT_THAT(user.run({"list", link}).errors, HasSubstr("not trusted"));
  EXPECT_THAT(user.run({"list", link, "--ca", certificate}).output, HasSubstr("No public rooms"));
}

TEST_F(ClientTls, ALinkAndAGamePortAreToldApart) {
  EXPECT_THAT(user.run({"list", "http://" + server->address()}).errors,
              HasSubstr("does not speak HTTP"));
  EXPECT_THAT(user.run({"create", "127.0.0.1:" + std::to_string(server->web_port())}).errors,
              HasSubstr("is a web server"));
}

TEST_F(ClientTls, TheWrongKindOfPortIsSaidEitherWay) {
  EXPECT_THAT(user.run({"list", "localhost:" + port}).errors, HasSubstr("speaks only TLS"));
  EXPECT_THAT(user.run({"list", "tls://" + server->address()}).errors,
              HasSubstr("does not speak TLS"));
}

TEST_F(ClientTls, TheServersOwnCertificateIsEnoughWhoeverSignedIt) {
  const std::string signed_one = user.home.file("signed.pem");
  const std::string key = user.home.file("signed.key");
  const Finished made =
      run_to_end({"openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=signed",
                  "-addext", "subjectAltName=DNS:localhost", "-CA", certificate, "-CAkey",
                  user.home.file("key.pem"), "-out", signed_one, "-keyout", key});
  ASSERT_EQ(made.status, 0) << made.errors;
  const TestServer other({{"--tls-cert", signed_one, "--tls-key", key, "--tls-port", "0"}});
  for (const std::string& trusted : {signed_one, certificate}) {
    EXPECT_EQ(
        user.run({"list", "tls://localhost:" + std::to_string(other.tls_port()), "--ca", trusted})
            .status,
        0);
  }
  EXPECT_THAT(
      user.run({"list", "tls://localhost:" + port, "--ca", signed_one}).errors,
      testing::AllOf(HasSubstr(signed_one + " holds neither"), testing::Not(HasSubstr("--ca"))));
}

}  // namespace
}  // namespace connectn::test
