#include "tests/common/engine/tools/monte_carlo.hpp"

#include <gtest/gtest.h>

#include "tests/common/engine/duel.hpp"
#include "tests/common/engine/reference.hpp"

namespace connectn::test {
namespace {

TEST(MonteCarlo, ProvesAWinAndThenThinksNoLonger) {
  const Board board = position("4455", Shape{});
  int polls = 0;
  const int column = MonteCarlo(board, Seat::x, 1).choose([&] { return ++polls == 100; });
  EXPECT_TRUE(column == 2 || column == 5) << column;
  EXPECT_LT(polls, 100);
}

TEST(MonteCarlo, MostlyLosesToLevelFiveInTheHarderSeat) {
  engine::Opponent opponent;
  int won = 0;
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    const Player yardstick = [&](const Board& board, Seat seat) {
      return MonteCarlo(board, seat, seed).choose(stop_after(16));
    };
    const Player expert = [&](const Board& board, Seat seat) {
      return opponent.choose(board, seat, engine::strongest_level, seed, stop_after(4));
    };
    if (play_out(Board({9, 11, 5}), Seat::x, {yardstick, expert}).winner() == Seat::o) ++won;
  }
  EXPECT_GE(won, 8);
}

}  // namespace
}  // namespace connectn::test
