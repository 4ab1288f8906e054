#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <utility>

#include "common/engine/search/stop.hpp"

namespace connectn::engine {

/// Counts a search's work and tells it when to give up: when its caller says so, or when the
/// allowance for the present stage is used up. A unit of work is one node of the exact solver,
/// so counting it shares time out between searches without a clock, and repeatably.
class Effort {
 public:
  static constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max() / 2;
  /// This many nodes take about a millisecond.
  static constexpr std::uint64_t between_polls = 4096;

  /// An effort that nobody can stop. Only `allow` limits it.
  Effort() = default;
  explicit Effort(const ShouldStop& should_stop) : should_stop_(&should_stop) {}
  explicit Effort(ShouldStop&&) = delete;

  /// Begins a stage that may do this much more work.
  void allow(std::uint64_t work) { limit_ = spent_ + work; }

  /// Returns what `search` does, given no more than `work` of the present stage's allowance.
  auto limited_to(std::uint64_t work, const auto& search) {
    const std::uint64_t whole = std::exchange(limit_, std::min(limit_, spent_ + work));
    const auto result = search();
    limit_ = whole;
    return result;
  }

  /// Records work, and says whether to go on.
  bool spend(std::uint64_t work) {
    spent_ += work;
    if (spent_ >= next_poll_) [[unlikely]] {
      poll();
    }
    return !exhausted();
  }

  /// Whether the stage is over, because its allowance is spent or the caller said stop.
  bool exhausted() const { return stopped_ || spent_ > limit_; }
  /// The caller wants an answer now, so no further stage may begin.
  bool stopped() const { return stopped_; }
  std::uint64_t spent() const { return spent_; }

 private:
  void poll() {
    next_poll_ = spent_ + between_polls;
    stopped_ = stopped_ || (should_stop_ != nullptr && *should_stop_ && (*should_stop_)());
  }

  const ShouldStop* should_stop_ = nullptr;
  std::uint64_t spent_ = 0;
  std::uint64_t limit_ = unlimited;
  std::uint64_t next_poll_ = between_polls;
  bool stopped_ = false;
};

}  // namespace connectn::engine
