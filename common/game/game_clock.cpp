#include "common/game/game_clock.hpp"

#include <algorithm>
#include <cassert>

namespace connectn {

void GameClock::start(Seat seat, TimePoint now) {
  assert(!run_);
  run_ = Run{seat, now};
}

void GameClock::stop(TimePoint now) {
  if (run_) banked_[run_->seat] = left(run_->seat, now);
  run_.reset();
}

void GameClock::delay_start(TimePoint moment) {
  if (run_) run_->since = std::max(run_->since, moment);
}

Millis GameClock::left(Seat seat, TimePoint now) const {
  if (!run_ || run_->seat != seat) return banked_[seat];
  return std::clamp(banked_[seat] - (now - run_->since), Millis::zero(), banked_[seat]);
}

std::optional<TimePoint> GameClock::flag_falls_at() const {
  if (!run_) return std::nullopt;
  return run_->since + banked_[run_->seat];
}

}  // namespace connectn
