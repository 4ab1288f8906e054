#include "common/puzzle/puzzle.hpp"

#include <gmock/gmock.h>

#include <set>

#include "common/engine/analysis/evaluations.hpp"
#include "common/puzzle/attempt.hpp"
#include "common/puzzle/lesson.hpp"
#include "common/puzzle/maker.hpp"
#include "common/puzzle/win_prover.hpp"
#include "tests/common/engine/reference.hpp"

namespace connectn::puzzle {
namespace {

using test::position;
using testing::ElementsAre;

std::vector<int> reference_winners(Board board, int in) {
  return test::QuickWins().winning_columns(board, in);
}

struct Batch {
  Shape shape;
  int level;
  std::uint64_t count;
};

class GeneratedPuzzles : public testing::TestWithParam<Batch> {};

TEST_P(GeneratedPuzzles, HoldAgainstPlainMinimax) {
  const auto [shape, level, count] = GetParam();
  std::set<std::vector<int>> positions;
  for (std::uint64_t seed = 0; seed < count; ++seed) {
    const Puzzle puzzle = make_puzzle({shape, level, seed}).value();
    SCOPED_TRACE(testing::PrintToString(puzzle.moves));
    EXPECT_EQ(puzzle.level(), level);
    EXPECT_THAT(reference_winners(puzzle.board(), puzzle.in), ElementsAre(puzzle.solution));
    EXPECT_THAT(reference_winners(puzzle.board(), puzzle.in - 1), testing::IsEmpty());
    EXPECT_EQ(puzzle_in(puzzle.board()), puzzle);
    positions.insert(puzzle.moves);
  }
  EXPECT_GT(2 * positions.size(), count);
}

// The last two boards are too large for the solver.
INSTANTIATE_TEST_SUITE_P(Puzzles, GeneratedPuzzles,
                         testing::Values(Batch{{}, 1, 60}, Batch{{}, 2, 60}, Batch{{}, 3, 20},
                                         Batch{{}, 4, 4}, Batch{{5, 5, 4}, 3, 30},
                                         Batch{{5, 5, 4}, 4, 20}, Batch{{5, 4, 4}, 5, 6},
                                         Batch{{6, 7, 3}, 1, 20}, Batch{{7, 9, 4}, 1, 30},
                                         Batch{{7, 9, 4}, 2, 20}, Batch{{8, 8, 5}, 2, 20},
                                         Batch{{12, 12, 4}, 1, 15}, Batch{{20, 7, 4}, 2, 15}));

TEST(Puzzles, AreTheSameForTheSameSeedAndForEverybodyOnADay) {
  EXPECT_EQ(make_puzzle({{}, 4, 7}), make_puzzle({{}, 4, 7}));
  const std::chrono::sys_days day = std::chrono::year(2027) / 1 / 2;
  // A client and a server of different versions must agree on this.
  EXPECT_EQ(make_puzzle(order_of_the_day({}, day)), puzzle_in(position("4443443335")));
  EXPECT_NE(make_puzzle(order_of_the_day({}, day)),
            make_puzzle(order_of_the_day({}, day + std::chrono::days(1))));
}

TEST(Puzzles, SayWhereThereAreNone) {
  EXPECT_EQ(make_puzzle({{3, 3, 4}}).error(), NoPuzzle::nobody_can_win);
  EXPECT_EQ(make_puzzle({{2, 2, 2}, 5}).error(), NoPuzzle::none_of_that_level);
  EXPECT_EQ(make_puzzle(order_for({2, 2, 1}, {3}, 0)).error(), NoPuzzle::none_of_any_level);
  EXPECT_LT(make_puzzle(order_for({3, 3, 3}, {9}, 0)).value().level(), 4);
  EXPECT_EQ(make_puzzle({{30, 30, 4}, 5}, [] { return true; }).error(), NoPuzzle::too_deep);

  EXPECT_EQ(puzzle_in(position("1212121")).error(), NoPuzzle::game_over);
  EXPECT_EQ(puzzle_in(position("3344")).error(), NoPuzzle::several_solutions);
  EXPECT_EQ(puzzle_in(Board({4, 4, 4})).error(), NoPuzzle::no_win);
}

TEST(Progress, RisesWithThreeSolvedAndFallsFaster) {
  Progress progress;
  std::vector<int> seen;
  for (const bool solved : {false, true, true, true, true, true, true, false, false}) {
    progress = progress.after(progress.level(), solved);
    seen.push_back(progress.level());
  }
  EXPECT_THAT(seen, ElementsAre(1, 1, 1, 2, 2, 2, 3, 2, 1));
  EXPECT_EQ(Progress{1'000'000}.after(5, true).level(), highest_level);
  EXPECT_EQ(Progress{14}.after(2, true).level(), 2);
}

/// Tries every column at each turn, and goes on with a right one against the defence.
void play_out(const Puzzle& puzzle) {
  Board board = puzzle.board();
  for (int in = puzzle.in; in > 0;) {
    const std::vector<int> winners = reference_winners(board, in);
    ASSERT_FALSE(winners.empty());
    for (const int column : open_columns(board)) {
      const Verdict verdict = judge_attempt(board, in, column).value();
      const Board tried = after(board, column);
      ASSERT_EQ(verdict.right, std::ranges::count(winners, column) > 0);
      if (verdict.right || tried.full()) continue;
      const Board refuted = after(tried, verdict.refutation.at(0));
      EXPECT_TRUE(is_over(refuted) || reference_winners(refuted, in - 1).empty());
    }
    const Verdict verdict = judge_attempt(board, in, winners.back()).value();
    board = after(board, winners.back());
    if (verdict.reply) board = after(board, *verdict.reply);
    // The defence holds out for as long as the puzzle promised.
    ASSERT_EQ(verdict.in.value_or(0), --in);
    ASSERT_TRUE(in == 0 || reference_winners(board, in - 1).empty());
  }
  EXPECT_EQ(board.winner(), seat_to_move(puzzle.board()));
}

TEST(Attempts, AreRightExactlyIfTheyWinAsQuickly) {
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    for (const int level : {1, 2, 3}) play_out(make_puzzle({{5, 5, 4}, level, seed}).value());
  }
}

TEST(Attempts, ShowAQuickLossToItsEnd) {
  const Board board = position("334");
  const Verdict verdict = judge_attempt(board, 2, 6).value();
  EXPECT_EQ(verdict.text, "Your opponent answers in column 5 and wins in 2.");
  EXPECT_THAT(verdict.refutation, ElementsAre(4, 1, 5));
}

TEST(Attempts, AtAMistakeAreRightIfTheyKeepTheOutcome) {
  Board board = position("3322", {4, 5, 4});
  const engine::ColumnEvaluations truth = test::Minimax().evaluations(board);
  const auto best = truth.at(static_cast<std::size_t>(*engine::best_column(truth)))->outcome;
  std::set<bool> verdicts;
  for (const int column : open_columns(board)) {
    const Verdict verdict = judge_retry(board, std::nullopt, column).value();
    EXPECT_EQ(verdict.right, truth.at(static_cast<std::size_t>(column))->outcome == best);
    EXPECT_EQ(verdict.refutation.empty(), verdict.right);
    verdicts.insert(verdict.right);
  }
  EXPECT_EQ(verdicts.size(), 2);
  EXPECT_TRUE(judge_retry(position("121212"), 0, 0)->right);
  EXPECT_THAT(judge_retry(board, 0, 0)->text, testing::StartsWith("That is the move of the game."));
}

TEST(Lesson, HasTheAnswersThatItsIdeasCallFor) {
  engine::Effort effort;
  WinProver prover(effort);
  const auto winning = [&](std::size_t step, int in) {
    return prover.winning_columns(first_lesson().at(step).board(), in, 7);
  };
  const auto not_losing = [&](std::size_t step, int in) {
    const Board board = first_lesson().at(step).board();
    std::vector<int> columns = open_columns(board);
    std::erase_if(columns,
                  [&](int column) { return prover.wins_within(after(board, column), in); });
    return columns;
  };
  const std::vector<std::vector<int>> proven{winning(0, 2),    not_losing(1, 2), winning(2, 2),
                                             not_losing(3, 1), winning(4, 21),   winning(5, 21),
                                             winning(6, 21)};
  ASSERT_EQ(first_lesson().size(), proven.size());
  for (std::size_t step = 0; step < proven.size(); ++step) {
    EXPECT_THAT(first_lesson()[step].answers, testing::UnorderedElementsAreArray(proven[step]));
  }
}

}  // namespace
}  // namespace connectn::puzzle
