#pragma once

#include <algorithm>
#include <optional>

#include "common/game/time.hpp"

namespace connectn::server {

/// The time that games run on. Game time pauses while the server is stalled or cannot store, which
/// stops every clock, claim and expiry at once without visiting a room.
class GameTime {
 public:
  TimePoint at(TimePoint now) const { return paused_since_.value_or(now) - lost_; }
  /// The real moment at which game time reaches `moment`, if it does not pause before that.
  TimePoint real(TimePoint moment) const { return moment + lost_; }
  bool is_paused() const { return paused_since_.has_value(); }

  /// `since` may be in the past. Time that an earlier pause has covered is not counted twice.
  void pause(TimePoint since) {
    if (!paused_since_) paused_since_ = std::max(since, running_since_);
  }

  void resume(TimePoint now) {
    if (paused_since_) lost_ += now - *paused_since_;
    paused_since_.reset();
    running_since_ = now;
  }

 private:
  Millis lost_{};
  TimePoint running_since_;
  std::optional<TimePoint> paused_since_;
};

}  // namespace connectn::server
