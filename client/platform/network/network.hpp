#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "proto/address/invite.hpp"

namespace connectn::client {

/// Why a connection could not be made or did not last.
struct Failure {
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
  /// With `http_status`; `detail` is then where it redirects to, if it does.
  int status = 0;
};

/// A sentence that names the host and port, the cause and what to try.
std::string describe(const Failure& failure, const proto::Server& server);

/// A stream of bytes to a server. Destroying it hangs up, and nothing is heard of it afterwards.
class Connection {
 public:
  struct Listener {
    std::function<void(std::string_view bytes)> received;
    std::function<void(const Failure&)> failed;
  };

  virtual ~Connection() = default;

  /// Takes whole lines. What is sent while it is still connecting goes out as soon as it can.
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
