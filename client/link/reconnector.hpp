#pragma once

#include <functional>
#include <optional>
#include <string>

#include "client/platform/system/scheduler.hpp"

namespace connectn::client {

/// Times the attempts to get a lost link back, and says what the player should hear of them.
class Reconnector {
 public:
  static constexpr Millis first_retry{250};
  static constexpr Millis slowest_retry{5'000};

  explicit Reconnector(Scheduler& scheduler) : scheduler_(scheduler) {}

  /// Has `connect` called later. Returns a sentence, unless it failed in the same way last time.
  std::optional<std::string> failed(const std::string& why, std::function<void()> connect);
  /// The link is back, or no longer wanted.
  void reset();

 private:
  Scheduler& scheduler_;
  std::optional<std::string> last_failure_;
  Millis backoff_ = first_retry;
  Subscription retry_;
};

}  // namespace connectn::client
