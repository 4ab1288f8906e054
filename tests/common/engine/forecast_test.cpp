#include "common/engine/opponent/forecast.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <ranges>

#include "tests/common/engine/duel.hpp"
#include "tests/common/engine/reference.hpp"
#include "tests/support/property.hpp"

namespace connectn::engine {
namespace {

using test::mover;
using test::pick;

TEST(Forecast, NeverPlaysAColumnThatTheLookaheadRefutes) {
  int temptations = 0;
  test::for_all(300, [&] {
    // The leader is to move, on a board where that means a tree search.
    const Board board = test::random_game({4, 17, 4}, 2 * pick(20, 29));
    const Seat seat = mover(board);
    SeededRandom random(static_cast<std::uint64_t>(pick(0, 99)));
    Deepening deepening(board, seat, {}, random, 1 << 16);
    if (deepening.obvious()) return;
    SeededRandom same_random = random;
    Forecast forecast(board, seat, deepening, random, 1 << 16);
    TreeSearch unadvised(board, seat, same_random, 1 << 16);
    Effort effort;
    const auto is_refuted = [&](int column) { return deepening.refutes(column); };
    for (int turn = 0; turn < 4; ++turn) {
      const auto work = static_cast<std::uint64_t>(pick(1, 6'000));
      forecast.think(work, effort);
      if (std::ranges::all_of(std::views::iota(0, board.shape().cols), is_refuted)) return;
      RC_ASSERT(!is_refuted(forecast.best()));
      effort.allow(work * 3 / 8);
      unadvised.think(effort);
      if (unadvised.playouts() >= 100 && is_refuted(unadvised.best())) ++temptations;
    }
  });
  EXPECT_GT(temptations, 5) << "A tree search alone should have fallen for some.";
}

}  // namespace
}  // namespace connectn::engine
