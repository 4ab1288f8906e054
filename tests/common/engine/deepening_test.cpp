#include "common/engine/lookahead/deepening.hpp"

#include <gtest/gtest.h>

#include "tests/common/engine/reference.hpp"

namespace connectn::engine {
namespace {

TEST(Deepening, AProvenWinCountsBeforeItsPassIsOver) {
  const Board board = test::position("4455");
  for (std::uint64_t work = 1; work < 10'000; ++work) {
    SeededRandom random(1);
    Deepening deepening(board, Seat::x, {}, random, 1 << 12);
    Effort effort;
    effort.allow(work);
    deepening.think(effort);
    if (!deepening.decided()) continue;
    EXPECT_TRUE(effort.exhausted());
    EXPECT_TRUE(deepening.best() == 2 || deepening.best() == 5);
    return;
  }
  FAIL() << "It found no win.";
}

}  // namespace
}  // namespace connectn::engine
