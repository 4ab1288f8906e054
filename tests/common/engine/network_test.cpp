#include "common/engine/network/network.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <memory>

#include "common/engine/lookahead/deepening.hpp"
#include "tests/common/engine/duel.hpp"
#include "tests/common/engine/reference.hpp"
#include "tests/common/engine/tools/network_learner.hpp"
#include "tests/support/property.hpp"

namespace connectn::engine {
namespace {

using test::for_all;
using test::mover;
using test::pick;

const Network& trained() { return *Network::trained_for({7, 9, 4}); }

Board random_position() {
  const Shape shape{pick(4, ColumnBits::most_rows), pick(4, int{ColumnBits::most_columns}), 4};
  return test::random_game(shape, pick(1, shape.cells()));
}

TEST(Network, ServesOnlyFourInARowOnBoardsLikeThoseThatItLearntFrom) {
  for (const Shape shape : {Shape{7, 9, 4}, Shape{8, 9, 4}, Shape{9, 9, 4}}) {
    EXPECT_NE(Network::trained_for(shape), nullptr);
  }
  for (const Shape shape : {Shape{7, 9, 5}, Shape{4, 4, 4}, Shape{15, 9, 4}, Shape{9, 17, 4}}) {
    EXPECT_EQ(Network::trained_for(shape), nullptr);
  }
}

TEST(Network, JudgesAPositionAlikeInAMirrorAndHoweverItWasReached) {
  for_all(100, [] {
    const Board board = random_position();
    const int last_column = board.shape().cols - 1;
    ColumnBits mirrored(Board(board.shape()), Seat::x);
    for (const int column : board.moves()) {
      mirrored.play(last_column - column);
    }
    for (int column = 0; column <= last_column; ++column) {
      if (!board.is_open(column)) continue;
      mirrored.play(last_column - column);
      mirrored.undo(last_column - column);
    }
    RC_ASSERT(trained().evaluate(mirrored) == trained().evaluate(ColumnBits(board, mover(board))));
  });
}

TEST(Network, SeesWhoseZugzwangItIs) {
  // X wins in the fifth row of column 2, but only by leaving the cell below it to O.
  const Board board = test::position("17363311645551117224624737663445");
  EXPECT_GT(trained().evaluate(ColumnBits(board, Seat::x)), 200);
}

TEST(Network, AgreesInWholeNumbersWithWhatWasLearntInRealOnes) {
  SeededRandom random(1);
  const Network::Weights weights = std::make_unique<test::NetworkLearner>(random)->rounded();
  const auto learner = std::make_unique<test::NetworkLearner>(weights);
  const Network network(weights);
  for_all(20, [&] {
    const Board board = random_position();
    const ColumnBits position(board, mover(board));
    const float learnt = 100 * learner->study(position, 0);
    RC_ASSERT(std::abs(static_cast<float>(network.evaluate(position)) - learnt) < 1.5F);
  });
}

TEST(Network, BeatsTheLinesAndThreatsForTheSameWork) {
  test::MatchResult result;
  for (int game = 0; game < 24; ++game) {
    SeededRandom random(static_cast<std::uint64_t>(game));
    const test::Player player = [&](const Board& board, Seat seat) {
      const Network* network = seat == Seat::x ? &trained() : nullptr;
      Deepening deepening(board, seat, {.noise = 30, .network = network}, random, 1 << 12);
      Effort effort;
      effort.allow(1'000);
      deepening.think(effort);
      return deepening.best();
    };
    const Seat first = game % 2 == 0 ? Seat::x : Seat::o;
    const Board board({7 + game % 3, 9, 4});
    result.add(test::play_out(board, first, {player, player}).winner(), Seat::x);
  }
  EXPECT_GE(result.percent(), 70);
}

}  // namespace
}  // namespace connectn::engine
