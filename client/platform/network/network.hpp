#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "proto/address/invite.hpp"

namespace connectn::client {

/// Why a connection could not be made or did not last.
struct ConnectionFailure {
  enum class Cause : std::uint8_t {
    unknown_host,
    refused,
    unreachable,
    timed_out,
    untrusted,
    needs_tls,
    lacks_tls,
    needs_http,
    lacks_http,
    http_status,
    closed,
    rejected,
    garbled,
    too_old,
  };

  Cause cause = Cause::closed;
  /// The system's or the server's own words, if any.
  std::string detail;
  /// The HTTP status, for the cause `http_status`. For a redirect, `detail` has the new address.
  int status = 0;
};

/// A sentence that names the host and port, the cause and what to try.
std::string describe(const ConnectionFailure& failure, const proto::Server& server);

/// A stream of bytes to a server. Destroying it hangs up, and nothing is heard of it afterwards.
class Connection {
 public:
  struct Listener {
    std::function<void(std::string_view bytes)> received;
    std::function<void(const ConnectionFailure&)> failed;
  };

  virtual ~Connection() = default;

  /// Takes whole lines. Lines that are sent before the connection is open wait until it is.
  virtual void send(std::string_view bytes) = 0;
};

/// Makes connections. Tests supply one on which they play the server.
class Network {
 public:
  virtual ~Network() = default;

  /// Returns at once and sets no deadline. The listener is only ever called from the loop.
  virtual std::unique_ptr<Connection> connect(const proto::Server& server,
                                              Connection::Listener listener) = 0;
};

}  // namespace connectn::client
