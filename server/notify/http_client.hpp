#pragma once

#include <stop_token>
#include <string>

#include "server/notify/name_lookup.hpp"
#include "server/notify/post_result.hpp"
#include "server/notify/receiver_url.hpp"
#include "server/notify/timed_socket.hpp"

namespace connectn::server::notify {

/// Posts JSON to one URL, and to no other: a redirect is an answer like any other. Its calls block,
/// so the game loop must never make them.
class HttpClient {
 public:
  /// `timeout` is for each step: the lookup, each connection, the handshake and the exchange.
  HttpClient(ReceiverUrl url, Millis timeout, const std::stop_token& stop);

  /// Leaves the connection open for the next call, if the receiver allows that.
  PostResult post(const std::string& json);
  void hang_up() { socket_.close(); }

 private:
  std::expected<void, NoAnswer> open();
  PostResult exchange(const std::string& json);

  ReceiverUrl url_;
  Millis timeout_;
  std::stop_token stop_;
  NameLookup lookup_;
  TimedSocket socket_;
};

}  // namespace connectn::server::notify
