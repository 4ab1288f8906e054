#pragma once

#include <boost/asio/steady_timer.hpp>
#include <cstdint>
#include <functional>
#include <list>
#include <stdexcept>
#include <string>
#include <vector>

#include "server/net/sockets.hpp"

namespace connectn::server {

/// Thrown when another program is listening on the port.
struct PortTaken : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Accepts connections on one port, at every address of a host.
class Listener {
 public:
  using OnAccept = std::function<void(Socket, const asio::ip::address& peer)>;

  struct Where {
    /// Empty for every interface, IPv4 and IPv6.
    std::string host;
    /// 0 picks a free port.
    std::uint16_t port = 0;
    /// The flag that chose the port, for the message if it cannot be had.
    std::string_view port_flag;
  };

  /// Throws a sentence for the operator if it cannot listen.
  Listener(asio::io_context& io, const Where& where, OnAccept on_accept);

  std::uint16_t port() const { return port_; }
  /// The numeric addresses listened on; `0.0.0.0` and `::` stand for all of their kind.
  std::vector<std::string> hosts() const;
  void stop() { acceptors_.clear(); }

 private:
  struct Acceptor {
    asio::basic_socket_acceptor<asio::ip::tcp, asio::io_context::executor_type> socket;
    asio::steady_timer retry;
    asio::ip::tcp::endpoint peer;
  };

  error_code open_acceptor(asio::io_context& io, const asio::ip::address& address);
  void accept(Acceptor& acceptor);
  void back_off(Acceptor& acceptor, const error_code& error);

  std::list<Acceptor> acceptors_;
  std::uint16_t port_;
  OnAccept on_accept_;
  std::chrono::steady_clock::time_point quiet_until_;
};

/// What a peer's limits and bans are filed under: its IPv4 address, or its IPv6 /64.
Address limited_address(const asio::ip::address& peer);

}  // namespace connectn::server
