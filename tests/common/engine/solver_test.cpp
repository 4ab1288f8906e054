#include "common/engine/solver/solver.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <thread>
#include <vector>

#include "tests/common/engine/duel.hpp"
#include "tests/common/engine/reference.hpp"
#include "tests/support/property.hpp"

namespace connectn::engine {
namespace {

using test::mover;

constexpr std::size_t solver_bytes = std::size_t{1} << 20;

ScoreRange solved(const Board& board, Solver solver = Solver(solver_bytes)) {
  Effort effort;
  return solver.solve(board, mover(board), effort);
}

/// With each instruction set, and with a table so small that every key collides.
void check_against_minimax(Board board) {
  const int score = test::Minimax().score(board);
  const ScoreRange expected{score, score};
  RC_ASSERT(solved(board) == expected);
  RC_ASSERT(solved(board, Solver(1, nullptr, 1, Instructions::portable)) == expected);
}

TEST(Solver, AgreesWithMinimaxOnSmallBoardsWithAnyN) {
  test::for_all(500, [] { check_against_minimax(test::random_small_position()); });
}

TEST(Solver, AgreesWithMinimaxInA64BitWord) {
  test::for_all(100, [] { check_against_minimax(test::random_endgame(33, 64)); });
}

TEST(Solver, AgreesWithMinimaxInTheWidestWord) {
  test::for_all(100, [] {
    check_against_minimax(test::random_endgame(Solver::most_bits / 2 + 1, Solver::most_bits));
  });
}

TEST(Solver, AgreesWithMinimaxOnBoardsThatFillTheirWord) {
  for (const int bits : {32, 64, Solver::most_bits}) {
    for (int cols = 1; cols <= bits / 2; cols *= 2) {
      test::for_all(3, [&] {
        const Shape shape{bits / cols - 1, cols, test::pick(4, 6)};
        const Board board = test::random_game(shape, 7);
        RC_PRE(shape.cells() - board.ply() == 7);
        check_against_minimax(board);
      });
    }
  }
}

TEST(Solver, NamesAColumnThatReachesEachTarget) {
  test::for_all(150, [] {
    Board board = test::random_small_position();
    test::Minimax minimax;
    Solver solver(solver_bytes);
    Effort effort;
    const ScoreRange possible = ScoreRange::possible(board);
    for (int target = possible.low - 1; target <= possible.high + 1; ++target) {
      const Verdict verdict = solver.prove(board, mover(board), target, effort).value();
      RC_ASSERT(verdict.reached == (minimax.score(board) >= target));
      if (verdict.reached) RC_ASSERT(minimax.score_of_column(board, verdict.column) >= target);
    }
  });
}

TEST(Solver, KnowsWhoWinsEmptyBoards) {
  // From John Tromp's table. On 4 x 6 the second seat wins with the last piece.
  EXPECT_EQ(solved(Board({.rows = 4, .cols = 5})), (ScoreRange{0, 0}));
  EXPECT_EQ(solved(Board({.rows = 5, .cols = 5})), (ScoreRange{0, 0}));
  EXPECT_EQ(solved(Board({.rows = 4, .cols = 6})), (ScoreRange{-1, -1}));
}

TEST(Solver, SeesAtOnceThatALineTooLongMeansADraw) {
  Solver solver(solver_bytes);
  Effort effort;
  effort.allow(1000);
  EXPECT_EQ(solver.solve(Board({7, 7, 1'000'000}), Seat::x, effort), (ScoreRange{0, 0}));
}

TEST(Solver, FindsAQuickWinOnABoardThatItCouldNeverFinish) {
  const Board board = test::position("9,3,3,4,5,4,8,7,10,11,8,7,8,8,7,5", {9, 11, 4});
  Solver solver(solver_bytes);
  Effort effort;
  effort.allow(100'000);
  const ScoreRange score = solver.solve(board, Seat::x, effort);
  EXPECT_TRUE(score.exact());
  EXPECT_GT(score.low, 0);
}

TEST(Solver, TakesBoardsUpToItsWidestWord) {
  EXPECT_TRUE(Solver::fits({.rows = 7, .cols = Solver::most_bits / 8}));
  EXPECT_FALSE(Solver::fits({.rows = 7, .cols = Solver::most_bits / 8 + 1}));
  EXPECT_FALSE(Solver::fits({.rows = Solver::most_bits, .cols = 1}));
}

TEST(Solver, DoesNotCarryScoresOverToAnotherN) {
  Solver solver(solver_bytes);
  Effort effort;
  EXPECT_GT(solver.solve(Board({4, 4, 3}), Seat::x, effort).low, 0);
  EXPECT_EQ(solver.solve(Board({4, 4, 4}), Seat::x, effort), (ScoreRange{0, 0}));
}

TEST(Solver, StopsWhenAskedAndSaysWhatItKnows) {
  Solver solver(solver_bytes);
  const ShouldStop should_stop = test::stop_after(3);
  Effort effort(should_stop);
  const ScoreRange score = solver.solve(Board(), Seat::x, effort);
  EXPECT_FALSE(score.exact());
  EXPECT_LE(score.low, 1);
  EXPECT_GE(score.high, 1);
  EXPECT_EQ(effort.spent(), 3 * Effort::between_polls);
}

TEST(Solver, LearnsNothingFalseFromBeingInterrupted) {
  test::for_all(30, [] {
    const Board board = test::random_game({}, 24);
    Solver solver(solver_bytes);
    Effort effort;
    ScoreRange score = ScoreRange::possible(board);
    for (std::uint64_t work = 1; !score.exact(); work += 1 + work / 8) {
      effort.allow(work);
      score = solver.narrow(board, mover(board), score, Solver::Goal::exact_score, effort);
    }
    RC_ASSERT(score == solved(board));
  });
}

TEST(Solver, SharesItsWorkBetweenMirrorImages) {
  const Shape shape{.rows = 5, .cols = 5};
  Solver solver(solver_bytes * 8);
  Effort first;
  Effort second;
  const ScoreRange left = solver.solve(test::position("12", shape), Seat::x, first);
  EXPECT_EQ(solver.solve(test::position("54", shape), Seat::x, second), left);
  EXPECT_LT(second.spent() * 100, first.spent());
}

TEST(Solver, UsesOnlyAsMuchOfALargeTableAsItNeeds) {
  static std::span<std::byte> memory;
  const auto megabytes_used = [] {
    std::size_t megabytes = memory.size() >> 20;
    const auto is_zero = [](std::byte it) { return it == std::byte{}; };
    while (std::ranges::all_of(memory.subspan((megabytes - 1) << 20, 4096), is_zero)) --megabytes;
    return megabytes;
  };
  Solver solver(std::size_t{256} << 20, [](std::span<std::byte> table) { memory = table; });
  Effort effort;
  effort.allow(50'000);
  solver.solve(Board(), Seat::x, effort);
  EXPECT_LE(megabytes_used(), 2U);
  effort.allow(1'000'000);
  solver.solve(Board(), Seat::x, effort);
  EXPECT_GT(megabytes_used(), 2U);
  EXPECT_LE(megabytes_used(), 32U);
}

TEST(Solver, ThreadsFindTheSameScores) {
  // Each width of word, and a table too small to tell the threads much of each other.
  for (const Shape shape : {Shape{5, 5, 4}, Shape{6, 7, 4}, Shape{7, 9, 4}, Shape{6, 7, 5}}) {
    test::for_all(6, [&] {
      const Board board = test::random_game(shape, 25);
      const auto threads = static_cast<std::size_t>(test::pick(2, 5));
      const std::size_t bytes = test::pick(0, 1) == 0 ? solver_bytes / 16 : solver_bytes * 8;
      RC_ASSERT(solved(board, Solver(bytes, nullptr, threads)) == solved(board));
    });
  }
}

TEST(Solver, ThreadsKnowWhoWinsEmptyBoardsAndHow) {
  Solver solver(solver_bytes * 8, nullptr, 3);
  Effort effort;
  EXPECT_EQ(solver.solve(Board({.rows = 4, .cols = 6}), Seat::x, effort), (ScoreRange{-1, -1}));
  Board board({.rows = 5, .cols = 5});
  const Verdict draw = solver.prove(board, Seat::x, 0, effort).value();
  ASSERT_TRUE(draw.reached && board.drop(draw.column, Seat::x));
  EXPECT_EQ(solved(board), (ScoreRange{0, 0}));
}

TEST(Solver, ThreadsStopWhenAskedAndOnlyTheCallerIsAsked) {
  Solver solver(solver_bytes, nullptr, 4);
  std::vector<std::thread::id> askers;
  const ShouldStop should_stop = [&] {
    askers.push_back(std::this_thread::get_id());
    return askers.size() == 10;
  };
  Effort effort(should_stop);
  EXPECT_FALSE(solver.prove(Board(), Seat::x, 1, effort).has_value());
  EXPECT_EQ(askers, std::vector(10, std::this_thread::get_id()));
}

}  // namespace
}  // namespace connectn::engine
