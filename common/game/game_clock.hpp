#pragma once

#include <compare>
#include <optional>

#include "common/game/seat.hpp"
#include "common/game/time.hpp"

namespace connectn {

/// What each player starts with, and gains with each move.
struct TimeControl {
  Millis initial{};
  Millis increment{};

  auto operator<=>(const TimeControl&) const = default;
};

/// A chess clock: at most one seat's time runs, and never below zero.
class GameClock {
 public:
  GameClock() = default;
  explicit GameClock(PerSeat<Millis> banked) : banked_(banked) {}

  /// Starts a seat's time. The clock must be stopped.
  void start(Seat seat, TimePoint now);
  /// Charges the running seat, if any, for the time it has used.
  void stop(TimePoint now);
  /// Postpones the start of the running seat's time to `moment`. An earlier moment changes nothing.
  void delay_start(TimePoint moment);
  void add(Seat seat, Millis time) { banked_[seat] += time; }

  bool running() const { return run_.has_value(); }
  std::optional<TimePoint> started_at() const {
    return run_ ? std::optional(run_->since) : std::nullopt;
  }
  Millis left(Seat seat, TimePoint now) const;
  /// What each seat had when the clock was last started or stopped.
  const PerSeat<Millis>& banked() const { return banked_; }
  std::optional<TimePoint> flag_falls_at() const;

 private:
  struct Run {
    Seat seat;
    TimePoint since;
  };

  PerSeat<Millis> banked_;
  std::optional<Run> run_;
};

}  // namespace connectn
