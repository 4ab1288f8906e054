#pragma once

#include <list>

#include "server/http/site.hpp"
#include "server/http/trusted_proxies.hpp"
#include "server/net/client_socket.hpp"
#include "server/net/connection_set.hpp"

namespace connectn::server {

/// Speaks HTTP on the web ports' connections, and hands those that become WebSockets to the games.
class WebServer {
 public:
  WebServer(ConnectionSet& connections, Site site, TrustedProxies proxies)
      : connections_(connections), site_(std::move(site)), proxies_(std::move(proxies)) {}
  WebServer(const WebServer&) = delete;
  WebServer& operator=(const WebServer&) = delete;
  ~WebServer() { close_all(); }  // NOLINT(bugprone-exception-escape): no cancel fails.

  void accept(ClientSocket socket, const asio::ip::address& peer);
  void close_all();

 private:
  class Exchange;

  ConnectionSet& connections_;
  Site site_;
  TrustedProxies proxies_;
  /// Oldest first.
  std::list<std::shared_ptr<Exchange>> exchanges_;
};

}  // namespace connectn::server
