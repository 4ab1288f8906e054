#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

namespace connectn::server {

/// Why a connection ended.
enum class CloseReason : std::uint8_t {
  hung_up,
  reset,
  timed_out,
  line_too_long,
  slow_reader,
  idle,
  silent,
  replaced,
  refused,
  tls_handshake,
  wrong_protocol,
  fault,
  shutdown,
  kicked,
};

inline constexpr auto close_reason_names = std::to_array<std::string_view>(
    {"hung_up", "reset", "timed_out", "line_too_long", "slow_reader", "idle", "silent", "replaced",
     "refused", "tls_handshake", "wrong_protocol", "fault", "shutdown", "kicked"});

constexpr std::string_view name_of(CloseReason reason) {
  return close_reason_names[std::to_underlying(reason)];
}

}  // namespace connectn::server
