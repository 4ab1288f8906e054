#pragma once

#include <chrono>
#include <cstddef>

#include "common/game/time.hpp"
#include "server/notify/post_result.hpp"

namespace connectn::server::notify {

/// How much waits for one receiver, and how hard the server tries to deliver it.
struct DeliveryPolicy {
  /// A message that finds the queue full pushes the oldest one out.
  std::size_t queue_length = 10'000;
  /// A message that has waited for this long is no longer news, and is dropped.
  Millis lifetime = std::chrono::hours(1);
  /// The pause after a message that was delivered.
  Millis spacing{};
  /// How long each step of a request may take.
  Millis timeout = std::chrono::seconds(10);

  int most_tries = 10;
  /// A try that gets no answer may have been delivered, so this is the most copies that can arrive.
  int most_unanswered_tries = 2;
  /// The pause after a message's first failure, which doubles with each further one.
  Millis first_pause = std::chrono::seconds(1);
  /// No pause is longer, whatever the receiver asks for.
  Millis longest_pause = std::chrono::minutes(5);
};

/// Follows the tries of one message, and decides what comes after each.
class Tries {
 public:
  struct Next {
    bool try_again = false;
    /// How long to leave the receiver alone, whichever message is next.
    Millis pause{};
  };

  explicit Tries(const DeliveryPolicy& policy) : policy_(policy), backoff_(policy.first_pause) {}

  Next after(const PostResult& result);

 private:
  const DeliveryPolicy& policy_;
  Millis backoff_;
  int failed_ = 0;
  int unanswered_ = 0;
};

}  // namespace connectn::server::notify
