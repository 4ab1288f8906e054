#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

/// How a server is named to players. The server's start-up text and the client's invite must agree.
namespace connectn::proto {

/// Who can connect to an address, widest first.
enum class Reach : std::uint8_t { anywhere, local_network, this_machine };

struct HostAddress {
  /// Numeric, without brackets.
  std::string host;
  Reach reach = Reach::anywhere;

  bool is_v6() const { return host.contains(':'); }
};

/// The reach of a numeric address. A host name is taken to reach anywhere, but for localhost.
Reach reach_of(const std::string& host);

/// The addresses of this machine's running interfaces: widest reach first, then IPv4 first.
/// Link-local IPv6 is left out, since it means nothing without the friend's own interface name.
std::vector<HostAddress> own_addresses();

/// A server as players type it: `tls://` if so, brackets round IPv6, and no port if it is the
/// usual.
std::string server_text(std::string_view host, std::uint16_t port, bool tls);

}  // namespace connectn::proto
