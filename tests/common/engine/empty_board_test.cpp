#include "common/engine/book/empty_board.hpp"

#include <gtest/gtest.h>

#include <set>
#include <string>
#include <vector>

#include "tests/common/engine/reference.hpp"

namespace connectn::engine {
namespace {

/// Every board of up to 12 cells with N up to 6, and the smallest on which the data have more to
/// say.
std::vector<Shape> shapes_for_minimax() {
  constexpr int most_cells = 12;
  std::vector<Shape> shapes{{4, 4, 3}, {3, 5, 3}, {5, 3, 3}, {4, 4, 4}, {3, 5, 5}};
  // Three columns draw at every lesser height.
  shapes.push_back({10, 3, 3});
  for (int n = 1; n <= 6; ++n) {
    for (int rows = 1; rows <= most_cells; ++rows) {
      for (int cols = 1; cols <= 8 && rows * cols <= most_cells; ++cols) {
        shapes.push_back({rows, cols, n});
      }
    }
  }
  return shapes;
}

bool some_game_is_won(Board& board, std::set<std::string>& seen) {
  if (board.winner()) return true;
  std::string cells;
  for (int row = 0; row < board.shape().rows; ++row) cells += board.row_text(row);
  if (!seen.insert(cells).second) return false;
  for (int column = 0; column < board.shape().cols; ++column) {
    if (!board.drop(column, test::mover(board))) continue;
    const bool won = some_game_is_won(board, seen);
    board.undo();
    if (won) return true;
  }
  return false;
}

EmptyBoardValue value_by_minimax(const Shape& shape) {
  Board board(shape);
  std::set<std::string> seen;
  if (!some_game_is_won(board, seen)) return EmptyBoardValue::nobody_can_win;
  const int score = test::Minimax().score(board);
  if (score == 0) return EmptyBoardValue::draw;
  return score > 0 ? EmptyBoardValue::first_wins : EmptyBoardValue::second_wins;
}

TEST(EmptyBoard, AgreesWithMinimaxOnSmallBoards) {
  for (const Shape& shape : shapes_for_minimax()) {
    EXPECT_EQ(empty_board_value(shape), value_by_minimax(shape))
        << shape.rows << " x " << shape.cols << ", N = " << shape.n;
  }
}

TEST(EmptyBoard, TellsRowsFromColumns) {
  EXPECT_EQ(empty_board_value({.rows = 4, .cols = 6}), EmptyBoardValue::second_wins);
  EXPECT_EQ(empty_board_value({.rows = 6, .cols = 4}), EmptyBoardValue::draw);
}

TEST(EmptyBoard, KnowsHugeBoardsOnlyByRule) {
  EXPECT_EQ(empty_board_value({1000, 1000, 2}), EmptyBoardValue::first_wins);
  EXPECT_EQ(empty_board_value({1000, 3, 4}), EmptyBoardValue::draw);
  EXPECT_EQ(empty_board_value({1, 1000, 501}), EmptyBoardValue::nobody_can_win);
  EXPECT_EQ(empty_board_value({1000, 1000, 4}), std::nullopt);
}

TEST(EmptyBoard, IsDescribedInAPhrase) {
  EXPECT_EQ(describe(empty_board_value({6, 7, 4}).value()), "the first player wins with best play");
  EXPECT_EQ(describe(empty_board_value({6, 6, 4}).value()),
            "the second player wins with best play");
  EXPECT_EQ(describe(empty_board_value({5, 5, 4}).value()), "a draw with best play");
  EXPECT_EQ(describe(empty_board_value({6, 7, 8}).value()), "nobody can win");
}

}  // namespace
}  // namespace connectn::engine
