#include "proto/address/addresses.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>

#include <algorithm>
#include <array>
#include <memory>
#include <span>

#include "proto/messages/bounds.hpp"
#include "proto/messages/unicode.hpp"

namespace connectn::proto {
namespace {

Reach reach_of_v4(std::span<const std::uint8_t, 4> bytes) {
  if (bytes[0] == 127 || bytes[0] == 0) return Reach::this_machine;
  const bool is_private = bytes[0] == 10 || (bytes[0] == 172 && (bytes[1] & 0xF0) == 16) ||
                          (bytes[0] == 192 && bytes[1] == 168);
  const bool is_link_local = bytes[0] == 169 && bytes[1] == 254;
  const bool is_carrier_nat = bytes[0] == 100 && (bytes[1] & 0xC0) == 64;
  return is_private || is_link_local || is_carrier_nat ? Reach::local_network : Reach::anywhere;
}

Reach reach_of_v6(const in6_addr& address) {
  const std::span<const std::uint8_t, 16> bytes(address.s6_addr);
  if (IN6_IS_ADDR_V4MAPPED(&address)) return reach_of_v4(bytes.last<4>());
  if (IN6_IS_ADDR_LOOPBACK(&address) || IN6_IS_ADDR_UNSPECIFIED(&address)) {
    return Reach::this_machine;
  }
  const bool is_unique_local = (bytes[0] & 0xFE) == 0xFC;
  return is_unique_local || IN6_IS_ADDR_LINKLOCAL(&address) ? Reach::local_network
                                                            : Reach::anywhere;
}

std::optional<std::string> numeric_host(const sockaddr& address) {
  if (address.sa_family != AF_INET && address.sa_family != AF_INET6) return std::nullopt;
  const socklen_t size = address.sa_family == AF_INET ? sizeof(sockaddr_in) : sizeof(sockaddr_in6);
  std::array<char, NI_MAXHOST> host{};
  if (getnameinfo(&address, size, host.data(), host.size(), nullptr, 0, NI_NUMERICHOST) != 0) {
    return std::nullopt;
  }
  return host.data();
}

}  // namespace

Reach reach_of(const std::string& host) {
  std::array<std::uint8_t, 4> v4{};
  if (inet_pton(AF_INET, host.c_str(), v4.data()) == 1) return reach_of_v4(v4);
  in6_addr v6{};
  if (inet_pton(AF_INET6, host.c_str(), &v6) == 1) return reach_of_v6(v6);
  const std::string name = ascii_lower(host);
  const bool is_localhost = name == "localhost" || name.ends_with(".localhost");
  return is_localhost ? Reach::this_machine : Reach::anywhere;
}

std::vector<HostAddress> own_addresses() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);
  std::vector<HostAddress> addresses;
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    if (entry->ifa_addr == nullptr || (entry->ifa_flags & IFF_RUNNING) == 0) continue;
    const auto host = numeric_host(*entry->ifa_addr);
    if (host && !host->contains('%')) addresses.push_back({*host, reach_of(*host)});
  }
  std::ranges::stable_sort(addresses, {}, [](const HostAddress& address) {
    return std::pair(address.reach, address.is_v6());
  });
  return addresses;
}

std::string server_text(std::string_view host, std::uint16_t port, bool tls) {
  std::string text = tls ? "tls://" : "";
  text += host.contains(':') ? fmt::format("[{}]", host) : std::string(host);
  if (port != (tls ? default_tls_port : default_port)) text += fmt::format(":{}", port);
  return text;
}

}  // namespace connectn::proto
