#include "client/platform/network.hpp"

#include <fmt/format.h>

#include <utility>

namespace connectn::client {

std::string describe(const Failure& failure, const proto::Server& server) {
  const std::string where = server.host_and_port();
  const std::string& detail = failure.detail;
  switch (failure.cause) {
    using enum Failure::Cause;
    case unknown_host:
      return fmt::format("Cannot connect to {}: unknown host ({}). Check its spelling.", where,
                         detail);
    case refused:
      return fmt::format(
          "Cannot connect to {}: connection refused. Is connectn-server running on that port?",
          where);
    case unreachable: return fmt::format("Cannot connect to {}: {}.", where, detail);
    case timed_out:
      return fmt::format(
          "The connection to {} timed out. The machine may be off, or a firewall in the way.",
          where);
    case untrusted: return fmt::format("Cannot connect securely to {}: {}.", where, detail);
    case needs_tls: return fmt::format("{0} speaks only TLS. Write it as tls://{0}.", where);
    case lacks_tls:
      return fmt::format("{} does not speak TLS. Leave out tls://, or use the server's TLS port.",
                         where);
    case closed:
      return fmt::format("{} closed the connection.{}{}", where, detail.empty() ? "" : " ", detail);
    case rejected: return fmt::format("{} says: {}", where, detail);
    case garbled: return fmt::format("Cannot understand {}: {}.", where, detail);
  }
  std::unreachable();
}

}  // namespace connectn::client
