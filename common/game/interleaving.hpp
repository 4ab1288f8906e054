#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/game/seat.hpp"

namespace connectn {

/// Each column's pieces, from the bottom.
using Stacks = std::vector<std::vector<Seat>>;

/// Finds an order of columns in which two players who take turns build given stacks. No quick way
/// is known that settles every case, so all the searches of one object share a limit on their work,
/// of a few milliseconds.
class Interleaver {
 public:
  /// `first` must have as many pieces as the other seat, or one more.
  std::optional<std::vector<int>> order_of(const Stacks& stacks, Seat first);

  /// Whether a search has ended without proving that there is no order.
  bool gave_up() const { return gave_up_; }

 private:
  std::int64_t work_left_ = 400'000;
  bool gave_up_ = false;
};

}  // namespace connectn
