#include "client/link/reconnector.hpp"

#include <algorithm>
#include <utility>

#include "client/platform/system/random.hpp"

namespace connectn::client {

std::optional<std::string> Reconnector::failed(const std::string& why,
                                               std::function<void()> connect) {
  // Spread out, so that a restarted server does not meet all its players in the same instant.
  const auto most = static_cast<int>(backoff_.count());
  retry_ = scheduler_.after(Millis(random_between(most / 2, most)), std::move(connect));
  backoff_ = std::min(backoff_ * 2, slowest_retry);
  const auto before = std::exchange(last_failure_, why);
  if (!before) return "Connection lost. " + why + " Reconnecting...";
  return before == why ? std::nullopt : std::optional(why + " Still trying...");
}

void Reconnector::reset() {
  last_failure_.reset();
  backoff_ = first_retry;
  retry_.reset();
}

}  // namespace connectn::client
