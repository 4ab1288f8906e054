#include "common/board.hpp"

#include <gmock/gmock.h>

#include <set>
#include <unordered_set>

#include "tests/support/drawn_board.hpp"
#include "tests/support/property.hpp"

namespace connectn::test {
namespace {

using testing::ElementsAre;
using testing::SizeIs;

// clang-format off
TEST(Board, APieceFallsToTheLowestFreeCell) {
  auto board = board_from({"***",
                           "***",
                           "*X*"});
  EXPECT_EQ(board.drop(1, Seat::o), (Cell{1, 1}));
  EXPECT_THAT(drawing_of(board), ElementsAre("***", "*O*", "*X*"));
}

TEST(Board, FillingAGapWins) {
  auto board = board_from({"OO*OO",
                           "XX*XX"}, {.n = 4});
  ASSERT_TRUE(board.drop(2, Seat::x));
  EXPECT_THAT(board.winning_cells(), SizeIs(5));
}

TEST(Board, ARunWithAGapDoesNotWin) {
  auto board = board_from({"XXOX*"}, {.n = 4});
  ASSERT_TRUE(board.drop(4, Seat::x));
  EXPECT_FALSE(board.winner());
}

TEST(Board, ADiagonalAtTheEdgeOfAWideBoardWins) {
  auto board = board_from({"*******",
                           "*****XO",
                           "****XOO"}, {.n = 3});
  ASSERT_TRUE(board.drop(6, Seat::x));
  EXPECT_THAT(board.winning_cells(), ElementsAre(Cell{0, 4}, Cell{1, 5}, Cell{2, 6}));
}

TEST(Board, CrossingLinesAreAllMarked) {
  auto board = board_from({"X*X",
                           "O*O",
                           "XOX"}, {.n = 3});
  ASSERT_TRUE(board.drop(1, Seat::x));
  EXPECT_THAT(board.winning_cells(), SizeIs(5));
}
// clang-format on

TEST(Board, TheLastFreeCellCanWin) {
  auto board = board_from({"X*O"}, {.n = 2});
  ASSERT_TRUE(board.drop(1, Seat::x));
  EXPECT_TRUE(board.full());
  EXPECT_EQ(board.winner(), Seat::x);
}

TEST(Board, ARefusedDropChangesNothing) {
  auto board = board_from({"X*"});
  const Board before = board;
  EXPECT_EQ(board.drop(-1, Seat::o).error(), DropError::bad_column);
  EXPECT_EQ(board.drop(2, Seat::o).error(), DropError::bad_column);
  EXPECT_EQ(board.drop(0, Seat::o).error(), DropError::column_full);
  EXPECT_EQ(board, before);
}

/// The rules by brute force: every cell of every window of N alike.
std::set<Cell> referee_lines(const Board& board) {
  const auto [rows, cols, n] = board.shape();
  std::set<Cell> lines;
  for (int start = 0; start < rows * cols; ++start) {
    const Cell from{start / cols, start % cols};
    for (const Cell step : {Cell{0, 1}, Cell{1, 0}, Cell{1, 1}, Cell{1, -1}}) {
      std::vector<Cell> window;
      for (int k = 0; k < n && board.at(from); ++k) {
        const Cell cell{from.row + k * step.row, from.column + k * step.column};
        const bool inside = cell.row < rows && cell.column >= 0 && cell.column < cols;
        if (inside && board.at(cell) == board.at(from)) window.push_back(cell);
      }
      if (std::ssize(window) == n) lines.insert(window.begin(), window.end());
    }
  }
  return lines;
}

void random_games_agree_with_the_referee(int most_rows, int most_cols) {
  for_all(150, [=] {
    Board board({pick(1, most_rows), pick(1, most_cols), pick(1, 6)});
    for (Seat seat = Seat::x; !board.winner() && !board.full(); seat = other(seat)) {
      int column = pick(0, board.shape().cols - 1);
      while (!board.is_open(column)) column = (column + 1) % board.shape().cols;
      RC_ASSERT(board.drop(column, seat).has_value());
      const auto lines = referee_lines(board);
      RC_ASSERT((board.winner() == seat) == !lines.empty());
      RC_ASSERT(std::ranges::equal(board.winning_cells(), lines));
    }
  });
}

TEST(Board, AgreesWithTheRefereeOnWideBoards) { random_games_agree_with_the_referee(5, 14); }
TEST(Board, AgreesWithTheRefereeOnTallBoards) { random_games_agree_with_the_referee(14, 5); }
TEST(Board, AgreesWithTheRefereeOnOneRow) { random_games_agree_with_the_referee(1, 30); }

/// Walks every game to a depth, counting by ply the move sequences and the distinct positions.
struct Census {
  explicit Census(Shape shape, int depth) : board(shape), sequences(depth + 1), seen(depth + 1) {}

  void walk(bool merge_transpositions) {
    std::string key;
    for (int row = 0; row < board.shape().rows; ++row) key += board.row_text(row);
    ++sequences[board.ply()];
    if (merge_transpositions && !seen[board.ply()].insert(key).second) return;
    if (board.winner() || board.ply() + 1 == std::ssize(seen)) return;
    for (int column = 0; column < board.shape().cols; ++column) {
      if (!board.drop(column, board.ply() % 2 == 0 ? Seat::x : Seat::o)) continue;
      walk(merge_transpositions);
      board.undo();
    }
  }

  Board board;
  std::vector<long> sequences;
  std::vector<std::unordered_set<std::string>> seen;
};

// The counts are those of OEIS A212693.
TEST(Board, ReachesThePublishedNumberOfPositions) {
  Census census({}, 9);
  census.walk(true);
  std::vector<std::size_t> counts;
  counts.reserve(census.seen.size());
  for (const auto& positions : census.seen) counts.push_back(positions.size());
  EXPECT_THAT(counts, ElementsAre(1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275, 558186));
}

TEST(Board, AllowsThePublishedNumberOfMoveSequences) {
  Census census({}, 8);
  census.walk(false);
  EXPECT_THAT(census.sequences, ElementsAre(1, 7, 49, 343, 2401, 16807, 117649, 823536, 5673234));
}

}  // namespace
}  // namespace connectn::test
