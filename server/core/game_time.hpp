#pragma once

#include <algorithm>
#include <optional>

#include "common/time.hpp"

namespace connectn::server {

/// Time as games feel it. It stands while the server is stalled or cannot store, which stops every
/// clock, claim and expiry at once without visiting a room.
class GameTime {
 public:
  TimePoint at(TimePoint now) const { return standing_since_.value_or(now) - lost_; }
  /// The real moment at which game time reaches `moment`, if it does not stand before that.
  TimePoint real(TimePoint moment) const { return moment + lost_; }
  bool stands() const { return standing_since_.has_value(); }

  /// The moment may be in the past. Time that has already stood is not counted twice.
  void stop(TimePoint since) {
    if (!standing_since_) standing_since_ = std::max(since, going_since_);
  }

  void go_on(TimePoint now) {
    if (standing_since_) lost_ += now - *standing_since_;
    standing_since_.reset();
    going_since_ = now;
  }

 private:
  Millis lost_{};
  TimePoint going_since_;
  std::optional<TimePoint> standing_since_;
};

}  // namespace connectn::server
