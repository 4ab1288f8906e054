#include "common/engine/lookahead/deepening.hpp"

#include <gtest/gtest.h>

#include "tests/common/engine/reference.hpp"
#include "tests/support/property.hpp"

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

TEST(Deepening, ProvesOnlyWhatIsTrueAndAvoidsWhatItRefutesWheneverItIsStopped) {
  int refutations = 0;
  test::for_all(800, [&] {
    Board board = test::random_small_position();
    const bool uses_network = board.shape().n == 4 && test::pick(0, 1) == 1;
    SeededRandom random(1);
    Deepening deepening(board, test::mover(board),
                        {.network = uses_network ? Network::trained_for({}) : nullptr}, random,
                        1 << 12);
    if (deepening.obvious()) return;
    deepening.check_every_column();
    Effort effort;
    effort.allow(std::uint64_t{1} << test::pick(2, 12));
    deepening.think(effort);
    test::Minimax minimax;
    for (int column = 0; column < board.shape().cols; ++column) {
      if (!board.is_open(column)) continue;
      if (deepening.refutes(column)) {
        RC_ASSERT(minimax.score_of_column(board, column) < 0);
        ++refutations;
      } else {
        RC_ASSERT(!deepening.refutes(deepening.best()));
      }
    }
    if (deepening.decided() && deepening.best_value() > 0) {
      RC_ASSERT(minimax.score_of_column(board, deepening.best()) > 0);
    }
  });
  EXPECT_GT(refutations, 10);
}

}  // namespace
}  // namespace connectn::engine
