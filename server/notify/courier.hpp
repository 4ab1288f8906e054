#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <memory>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>
#include <thread>

#include "server/notify/delivery_log.hpp"
#include "server/notify/delivery_policy.hpp"
#include "server/notify/receiver_url.hpp"
#include "server/service/delivery_counts.hpp"

namespace connectn::server::notify {

class HttpClient;

/// One receiver's queue, and the thread that posts its messages one at a time, in order.
class Courier {
 public:
  using Clock = std::chrono::steady_clock;

  /// The most file descriptors that a courier uses: Asio's three, a socket, and the resolver's.
  static constexpr int descriptors = 6;

  Courier(Receiver receiver, const ReceiverUrl& url, const DeliveryPolicy& policy,
          DeliveryCounts& counts);
  /// Interrupts the request under way, and abandons what waits.
  ~Courier();
  Courier(const Courier&) = delete;
  Courier& operator=(const Courier&) = delete;

  /// Never waits for the receiver.
  void send(std::string json);
  /// Waits until no message is left, or until the deadline.
  void wait_until_idle(Clock::time_point deadline);

 private:
  struct Parcel {
    std::string json;
    Clock::time_point stale_at;
  };

  /// Waits for a message. There is none once a stop has been requested.
  std::optional<Parcel> take_next();
  void deliver(const Parcel& parcel);
  void pause_for(Millis pause);
  /// Counts a message's end as `outcome`, which is one of the counters in `counts_`.
  void settle(std::atomic<std::uint64_t>& outcome);

  const DeliveryPolicy policy_;
  DeliveryCounts& counts_;
  DeliveryLog log_;
  std::stop_source stop_;
  /// Only the courier's thread uses the client.
  std::unique_ptr<HttpClient> client_;

  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::deque<Parcel> queue_;
  /// This is last, so that the thread starts when all that it uses is there.
  std::thread thread_;
};

}  // namespace connectn::server::notify
