#pragma once

#include <random>
#include <stdexcept>

#include "server/service/ports.hpp"

namespace connectn::test {

/// A clock that moves when told to, and random bits from a seed.
class FakeSystem final : public server::System {
 public:
  explicit FakeSystem(std::uint64_t seed = 1) : bits_(seed) {}

  TimePoint now() override { return now_; }
  WallTime wall_time() override {
    using namespace std::chrono;
    return sys_days(year(2026) / March / 1) + now_.time_since_epoch() + wall_clock_error;
  }

  std::uint64_t random_bits() override {
    if (std::exchange(throw_once, false)) throw std::runtime_error("a planted fault");
    return bits_();
  }

  void advance(Millis time) { now_ += time; }
  /// Makes the same codes and tokens come again.
  void reseed(std::uint64_t seed) { bits_.seed(seed); }

  /// How far the wall clock is from the true time.
  Millis wall_clock_error{};
  /// The next draw throws, which is the way to raise an exception deep inside the core.
  bool throw_once = false;

 private:
  TimePoint now_{std::chrono::hours(1)};
  std::mt19937_64 bits_;
};

}  // namespace connectn::test
