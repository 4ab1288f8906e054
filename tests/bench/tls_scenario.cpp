#include <fmt/format.h>
#include <openssl/ssl.h>

#include <deque>
#include <memory>
#include <stdexcept>

#include "tests/bench/scenarios.hpp"
#include "tests/bench/subject.hpp"

namespace connectn::bench {
namespace {

/// A blocking TLS connection that trusts any certificate.
class TlsPlayer {
 public:
  TlsPlayer(SSL_CTX& context, const Subject& subject)
      : tcp_(subject.port(), {.read_welcome = false}), tls_(SSL_new(&context), SSL_free) {
    SSL_set_fd(tls_.get(), tcp_.descriptor());
    require(SSL_connect(tls_.get()));
  }

  void send(const proto::Request& request) {
    const std::string line = proto::encode_request(request);
    require(SSL_write(tls_.get(), line.data(), static_cast<int>(line.size())));
  }

  template <typename Wanted>
  Wanted wait_for() {
    for (;;) {
      const proto::Message message = proto::decode_message(read_line()).value().message;
      if (const auto* wanted = std::get_if<Wanted>(&message)) return *wanted;
      if (const auto* error = std::get_if<proto::Error>(&message))
        throw std::runtime_error(error->message);
    }
  }

  void wait_for_ply(int ply) {
    while (wait_for<proto::State>().ply < ply) {
    }
  }

 private:
  static void require(int status) {
    if (status <= 0) throw std::runtime_error("A TLS connection failed.");
  }

  std::string read_line() {
    std::string line;
    while (!line.ends_with('\n')) require(SSL_read(tls_.get(), &line.append(1, ' ').back(), 1));
    return line;
  }

  test::LineClient tcp_;
  std::unique_ptr<SSL, void (*)(SSL*)> tls_;
};

void add_games(std::deque<TlsPlayer>& players, SSL_CTX& context, const Subject& subject,
               int games) {
  for (int game = 0; game < games; ++game) {
    TlsPlayer& x = players.emplace_back(context, subject);
    TlsPlayer& o = players.emplace_back(context, subject);
    x.send(proto::request::Create{});
    o.send(proto::request::Join{.room = x.wait_for<proto::Joined>().room});
    o.wait_for<proto::Joined>();
    x.send(proto::request::Move{3});
    o.wait_for_ply(1);
    o.send(proto::request::Move{3});
    x.wait_for_ply(2);
  }
}

}  // namespace

void measure_tls(const Setup& setup, const Workload& workload, int more_games) {
  Setup secure = setup;
  secure.transport = Transport::tls;
  const Subject subject(secure);
  const std::unique_ptr<SSL_CTX, void (*)(SSL_CTX*)> context(SSL_CTX_new(TLS_client_method()),
                                                             SSL_CTX_free);
  std::deque<TlsPlayer> players;
  add_games(players, *context, subject, workload.games);
  const double before = subject.resident_kib();
  add_games(players, *context, subject, more_games - workload.games);
  fmt::print("Memory per TLS player, from {} to {} players: {:.2f} KiB\n", 2 * workload.games,
             2 * more_games,
             (subject.resident_kib() - before) / (2 * (more_games - workload.games)));
}

}  // namespace connectn::bench
