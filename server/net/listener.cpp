#include "server/net/listener.hpp"

#include <fmt/format.h>
#include <netinet/tcp.h>

#include <algorithm>
#include <boost/asio/ip/v6_only.hpp>
#include <span>

#include "server/service/log.hpp"

namespace connectn::server {
namespace {

using asio::ip::tcp;
using namespace std::chrono_literals;

/// Accepted sockets inherit these from the listening one.
void tune(int socket) {
  const auto set = [socket](int level, int option, int value) {
    setsockopt(socket, level, option, &value, sizeof value);
  };
  set(SOL_SOCKET, SO_REUSEADDR, 1);
  set(IPPROTO_TCP, TCP_NODELAY, 1);
  // A dead peer is found after 27 s of silence. A line sent just before that starts the count
  // again, which makes 54 s at worst.
  set(SOL_SOCKET, SO_KEEPALIVE, 1);
  set(IPPROTO_TCP, TCP_KEEPIDLE, 12);
  set(IPPROTO_TCP, TCP_KEEPINTVL, 3);
  set(IPPROTO_TCP, TCP_USER_TIMEOUT, 27'000);
  // Keeps unread output in our own queue, where it is counted, and out of the kernel's.
  set(IPPROTO_TCP, TCP_NOTSENT_LOWAT, 128 * 1024);
}

std::vector<asio::ip::address> addresses_of(asio::io_context& io, std::string host) {
  if (host.empty()) return {asio::ip::address_v4::any(), asio::ip::address_v6::any()};
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
  error_code error;
  std::vector<asio::ip::address> addresses;
  for (const auto& entry : tcp::resolver(io).resolve(host, "", tcp::resolver::passive, error)) {
    const auto address = entry.endpoint().address();
    if (std::ranges::find(addresses, address) == addresses.end()) addresses.push_back(address);
  }
  if (error) throw std::runtime_error(fmt::format("Cannot listen on {}: unknown host.", host));
  return addresses;
}

/// The machine lacks this address or its whole family, which is fine if it has another.
bool is_absent(const error_code& error) {
  return error == asio::error::address_family_not_supported ||
         error == boost::system::errc::address_not_available;
}

std::string cannot_listen(const Listener::Where& where, const error_code& error) {
  if (error == asio::error::address_in_use) {
    return fmt::format(
        "Port {} is already in use: stop what is using it, or choose another with {}.", where.port,
        where.port_flag);
  }
  if (error == asio::error::access_denied) {
    return fmt::format("Port {} needs more privileges: choose one above 1023 with {}.", where.port,
                       where.port_flag);
  }
  if (is_absent(error)) {
    return fmt::format("Cannot listen on {}: it is not an address of this machine.", where.host);
  }
  return fmt::format("Cannot listen on port {}: {}.", where.port, error.message());
}

}  // namespace

Listener::Listener(asio::io_context& io, const Where& where, OnAccept on_accept)
    : port_(where.port), on_accept_(std::move(on_accept)) {
  const auto addresses = addresses_of(io, where.host);
  // A port that was picked for being free in IPv4 may be taken in IPv6.
  int tries_left = where.port == 0 ? 20 : 1;
  error_code error;
  for (; tries_left > 0 && acceptors_.empty(); --tries_left) {
    port_ = where.port;
    for (const auto& address : addresses) {
      error = open_acceptor(io, address);
      if (!error || is_absent(error)) continue;
      acceptors_.clear();
      break;
    }
  }
  if (acceptors_.empty() && error == asio::error::address_in_use)
    throw PortTaken(cannot_listen(where, error));
  if (acceptors_.empty()) throw std::runtime_error(cannot_listen(where, error));
  for (Acceptor& acceptor : acceptors_) accept(acceptor);
}

std::vector<std::string> Listener::hosts() const {
  std::vector<std::string> hosts;
  hosts.reserve(acceptors_.size());
  for (const Acceptor& acceptor : acceptors_)
    hosts.push_back(acceptor.socket.local_endpoint().address().to_string());
  return hosts;
}

error_code Listener::open_acceptor(asio::io_context& io, const asio::ip::address& address) {
  try {
    const tcp::endpoint endpoint(address, port_);
    Acceptor acceptor{{io, endpoint.protocol()}, asio::steady_timer(io)};
    tune(acceptor.socket.native_handle());
    if (address.is_v6()) acceptor.socket.set_option(asio::ip::v6_only(true));
    acceptor.socket.bind(endpoint);
    acceptor.socket.listen();
    port_ = acceptor.socket.local_endpoint().port();
    acceptors_.push_back(std::move(acceptor));
    return {};
  } catch (const boost::system::system_error& error) {
    return error.code();
  }
}

void Listener::accept(Acceptor& acceptor) {
  acceptor.socket.async_accept(acceptor.peer, [this, &acceptor](error_code error, Socket socket) {
    if (acceptors_.empty()) return;
    if (error) return back_off(acceptor, error);
    const asio::ip::address address = acceptor.peer.address();
    accept(acceptor);
    if (!socket.non_blocking(true, error)) on_accept_(std::move(socket), address);
  });
}

/// The usual cause is a lack of descriptors, which only time mends. Waiting clients stay queued.
void Listener::back_off(Acceptor& acceptor, const error_code& error) {
  const auto now = std::chrono::steady_clock::now();
  if (now >= quiet_until_) {
    log::write(log::Level::warning,
               "Cannot accept connections: {}. Games go on, and accepting resumes by itself.",
               error.message());
  }
  quiet_until_ = now + 1min;
  acceptor.retry.expires_after(100ms);
  acceptor.retry.async_wait([this, &acceptor](error_code /*cancelled*/) {
    if (!acceptors_.empty()) accept(acceptor);
  });
}

Address limited_address(const asio::ip::address& peer) {
  if (peer.is_v4()) return peer.to_string();
  if (peer.to_v6().is_v4_mapped()) {
    return asio::ip::make_address_v4(asio::ip::v4_mapped, peer.to_v6()).to_string();
  }
  auto bytes = peer.to_v6().to_bytes();
  std::ranges::fill(std::span(bytes).last<8>(), 0);
  return asio::ip::address_v6(bytes).to_string() + "/64";
}

}  // namespace connectn::server
