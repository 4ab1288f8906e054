#pragma once

#include <utility>

#include "client/platform/network/dialer.hpp"
#include "client/platform/network/network.hpp"
#include "client/platform/system/event_loop.hpp"

namespace connectn::client {

/// The real network: TCP or WebSocket, and TLS 1.2 or later with the certificate's chain and name
/// checked.
class SocketNetwork final : public Network {
 public:
  explicit SocketNetwork(EventLoop& loop, Resolver resolver = system_resolver)
      : loop_(loop), resolver_(std::move(resolver)) {}

  std::unique_ptr<Connection> connect(const proto::Server& server,
                                      Connection::Listener listener) override;

 private:
  EventLoop& loop_;
  Resolver resolver_;
};

}  // namespace connectn::client
