#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>

#include "common/game/time.hpp"

namespace connectn::server {

/// Allows one event for each `interval`, in bursts of up to `burst`. An interval of zero is no
/// limit.
struct Rate {
  std::chrono::nanoseconds interval{};
  int burst = 1;

  static constexpr Rate per_second(int count, int burst) {
    return per(std::chrono::seconds(1), count, burst);
  }
  constexpr Rate with_half_the_burst() const { return {interval, (burst + 1) / 2}; }

  static constexpr Rate per_minute(int count) { return per(std::chrono::minutes(1), count, count); }
  static constexpr Rate per(std::chrono::nanoseconds period, int count, int burst) {
    return count == 0 ? Rate{} : Rate{period / count, burst};
  }
};

/// A token bucket that is kept as one number: the moment at which the bucket will be full again.
class TokenBucket {
 public:
  bool has_one(Rate rate, TimePoint now) const {
    return full_at_ <= now.time_since_epoch() + rate.interval * (rate.burst - 1);
  }

  /// Takes `count` tokens if the bucket has at least one. Any debt then has to be waited off.
  bool take(Rate rate, TimePoint now, std::int64_t count = 1) {
    if (!has_one(rate, now)) return false;
    full_at_ = std::max<std::chrono::nanoseconds>(full_at_, now.time_since_epoch()) +
               rate.interval * count;
    return true;
  }

  bool full(TimePoint now) const { return full_at_ <= now.time_since_epoch(); }

 private:
  std::chrono::nanoseconds full_at_{};
};

}  // namespace connectn::server
