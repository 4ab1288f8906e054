#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <string_view>

namespace connectn::server {

/// An outside service that the server posts notifications to.
enum class Receiver : std::uint8_t { ntfy, webhook };
inline constexpr auto receiver_names = std::to_array<std::string_view>({"ntfy", "webhook"});

/// What has become of the messages for one receiver. Its own thread counts, and the loop reads.
struct DeliveryCounts {
  std::atomic<std::uint64_t> sent = 0;
  /// The receiver refused these, or their tries ran out.
  std::atomic<std::uint64_t> failed = 0;
  /// These were pushed out of a full queue, or waited for too long.
  std::atomic<std::uint64_t> dropped = 0;
  /// This counts failed tries that were not a message's last.
  std::atomic<std::uint64_t> retried = 0;
  /// This includes the message that is being tried.
  std::atomic<std::uint64_t> waiting = 0;
};

using CountsByReceiver = std::array<DeliveryCounts, receiver_names.size()>;

}  // namespace connectn::server
