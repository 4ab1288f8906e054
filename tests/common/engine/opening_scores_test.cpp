#include "common/engine/book/opening_scores.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "common/engine/book/opening_book.hpp"
#include "common/engine/book/opening_positions.hpp"
#include "common/engine/solver/solver.hpp"
#include "common/game/notation.hpp"
#include "tests/common/engine/reference.hpp"

namespace connectn::engine {
namespace {

using test::mover;
using testing::ElementsAre;
using testing::IsEmpty;

ScoreRange listed(const std::string& position) {
  const Board board = test::position(position);
  return opening_score(board, mover(board));
}

ScoreRange searched(const Board& board, Solver& solver) {
  Effort effort;
  return solver.solve(board, mover(board), effort);
}

/// Holds each position against its children, and notes it as seen.
void check_by_minimax(Board& board, std::set<std::uint64_t>& seen) {
  if (!seen.insert(opening_key(board, mover(board))).second) return;
  const ScoreRange score = opening_score(board, mover(board));
  ASSERT_TRUE(score.exact()) << position_text(board.moves(), book_shape);
  if (board.ply() == opening_depth()) return;
  int best = ScoreRange::possible(board).low;
  for (int column = 0; column < book_shape.cols; ++column) {
    if (!board.is_open(column)) continue;
    best = std::max(best, opening_score_of_column(board, mover(board), column).low);
    ASSERT_TRUE(board.drop(column, mover(board)));
    if (!board.winner()) check_by_minimax(board, seen);
    board.undo();
  }
  EXPECT_EQ(score.low, best) << position_text(board.moves(), book_shape);
}

TEST(OpeningScores, AreCompleteAndAgreeWithEachOther) {
  Board board;
  std::set<std::uint64_t> seen;
  check_by_minimax(board, seen);
  std::size_t positions = 0;
  for (const auto& keys : opening_keys(opening_depth())) positions += keys.size();
  EXPECT_EQ(seen.size(), positions);
  EXPECT_GE(opening_depth(), 6);
}

TEST(OpeningScores, HaveThePublishedValuesOfTheFirstMoves) {
  std::vector<int> scores(7);
  for (std::size_t column = 0; column < scores.size(); ++column) {
    scores[column] = opening_score_of_column(Board(), Seat::x, static_cast<int>(column)).low;
  }
  EXPECT_THAT(scores, ElementsAre(-2, -1, 0, 1, 0, -1, -2));
}

TEST(OpeningScores, AgreeWithTheSolver) {
  Solver solver(std::size_t{8} << 20);
  for (const char* position : {"4455", "44553", "121212", "141414", "414147", "747473"}) {
    EXPECT_EQ(listed(position), searched(test::position(position), solver)) << position;
  }
}

TEST(OpeningScores, AgreeWithTheBookThatItsMovesWin) {
  for (const std::string_view line : book_lines()) {
    if (std::ssize(line) > opening_depth()) continue;
    EXPECT_LT(listed(std::string(line)).high, 0) << line;
  }
}

TEST(OpeningScores, BoundAPositionJustBeyondThemByEachOfItsParents) {
  // X's last piece may be the one in column 3, 5 or 7, and each gives another parent.
  const Board board = test::position("4431517");
  const int least = -std::min({listed("443151").low, listed("443171").low, listed("445171").low});
  EXPECT_EQ(opening_score(board, Seat::o).low, least);
  EXPECT_EQ(opening_score(board, Seat::o).high, ScoreRange::possible(board).high);
}

TEST(OpeningScores, NameTheBestColumnsForEitherSeat) {
  for (const Seat seat : both_seats) {
    EXPECT_THAT(best_opening_columns(Board(), seat), ElementsAre(3));
  }
  EXPECT_THAT(best_opening_columns(test::position("1"), Seat::o), ElementsAre(1, 3));
  EXPECT_THAT(best_opening_columns(test::position("4455"), Seat::x), ElementsAre(2, 5));
}

TEST(OpeningScores, SayNothingOfOtherBoardsOrLaterPositions) {
  for (const Board& board : {Board({6, 7, 5}), Board({7, 6, 4}), test::position("1234567123")}) {
    EXPECT_EQ(opening_score(board, Seat::x), ScoreRange::possible(board));
    EXPECT_EQ(opening_score_of_column(board, Seat::x, 0), ScoreRange::possible(board));
    EXPECT_THAT(best_opening_columns(board, Seat::x), IsEmpty());
  }
}

}  // namespace
}  // namespace connectn::engine
