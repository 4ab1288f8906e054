#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include "common/engine/search/seeded_random.hpp"
#include "common/engine/search/stop.hpp"
#include "common/puzzle/puzzle.hpp"

namespace connectn::puzzle {

/// Which puzzle to make. The same order always gives the same puzzle.
struct Order {
  Shape shape;
  /// From 1 to `highest_level`.
  int level = 1;
  std::uint64_t seed = 0;
  /// If the board has none of that level, an easier one will do.
  bool or_easier = false;

  bool operator==(const Order&) const = default;
};

/// The next puzzle for a player whose level follows their results.
Order order_for(const Shape& shape, Progress progress, std::uint64_t seed);

/// The puzzle of the day. Days are those of UTC, so that everybody has the same one.
Order order_of_the_day(const Shape& shape, std::chrono::sys_days day);

/// Plays games until one of them has a puzzle. It works in steps of a fixed size, about a tenth
/// of a second, and holds no memory between them, so a server can let many makers take turns.
class Maker {
 public:
  explicit Maker(const Order& order) : order_(order), random_(order.seed) {}

  /// Nothing if another step is needed.
  std::optional<PuzzleOrNone> step(const engine::ShouldStop& should_stop);

 private:
  Order order_;
  engine::SeededRandom random_;
  int steps_at_level_ = 0;
  int games_at_level_ = 0;
};

/// Runs a maker to its end.
PuzzleOrNone make_puzzle(const Order& order, const engine::ShouldStop& should_stop = {});

}  // namespace connectn::puzzle
