#pragma once

#include <optional>

#include "server/app/banner.hpp"
#include "server/http/http_server.hpp"
#include "server/net/certificate.hpp"
#include "server/net/listener.hpp"
#include "server/settings/options.hpp"

namespace connectn::server {

/// The server's ports, and where each one's connections go. Opening a port that cannot be had
/// throws a sentence for the host.
class Listeners {
 public:
  /// Opens the game ports and the metrics port, which also shows `deliveries`.
  Listeners(asio::io_context& io, const Options& options, ConnectionSet& connections,
            const CountsByReceiver& deliveries);

  /// Call this before the loop runs. The key is what `starttls` proves the server by.
  void use_identity(const ServerKey& key);
  /// Call this only when the server holds its database, as a port may be noted in a file beside it.
  void open_web_ports();
  void stop();

  Endpoints endpoints() const;
  std::optional<Certificate>& certificate() { return certificate_; }
  HandshakeQueue& handshakes() { return handshakes_; }

 private:
  ClientSocket wrap(Socket socket, bool tls);
  Listener::OnAccept to_games(bool tls);
  void open_web_port(std::optional<Listener>& listener, bool tls);

  asio::io_context& io_;
  const Options& options_;
  ConnectionSet& connections_;
  std::optional<Certificate> certificate_;
  HandshakeQueue handshakes_;
  std::shared_ptr<SSL_CTX> identity_context_;
  std::optional<TlsSetup> starttls_;
  std::optional<HttpServer> web_server_;
  std::optional<HttpServer> metrics_server_;
  std::optional<Listener> plain_;
  std::optional<Listener> secure_;
  std::optional<Listener> metrics_;
  std::optional<Listener> web_;
  std::optional<Listener> secure_web_;
};

}  // namespace connectn::server
