#pragma once

#include <cstdint>

namespace connectn::engine {

/// Turns any number into one that looks random, alike on every platform (Vigna's SplitMix64).
constexpr std::uint64_t split_mix(std::uint64_t value) {
  value += 0x9e3779b97f4a7c15;
  value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
  value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
  return value ^ (value >> 31);
}

/// The same seed gives the same numbers.
class SeededRandom {
 public:
  explicit SeededRandom(std::uint64_t seed) : state_(seed) {}

  /// From 0 to `bound` - 1.
  int below(int bound) {
    state_ = split_mix(state_);
    return static_cast<int>(state_ % static_cast<std::uint64_t>(bound));
  }

 private:
  std::uint64_t state_;
};

}  // namespace connectn::engine
