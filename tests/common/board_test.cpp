#include "common/game/board.hpp"

#include <gmock/gmock.h>

#include <unordered_map>

#include "tests/support/drawn_board.hpp"
#include "tests/support/property.hpp"
#include "tests/support/referee.hpp"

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

TEST(Board, UndoingTheHighestPieceLeavesTheBoardThatWasThere) {
  const auto before = board_from({"***",
                                  "***",
                                  "OX*"});
  auto board = before;
  ASSERT_TRUE(board.drop(1, Seat::x) && board.drop(1, Seat::o));
  EXPECT_THAT(drawing_of(board), ElementsAre("*O*", "*X*", "OX*"));
  board.undo();
  board.undo();
  EXPECT_EQ(board, before);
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

/// The positions of the usual board after some number of plies, each with one game that leads to
/// it and the number of games that do.
struct Arrival {
  std::uint64_t moves = 0;
  std::uint64_t ways = 0;
};
using Layer = std::unordered_map<std::uint64_t, Arrival>;

constexpr Seat mover_at(int ply) { return ply % 2 == 0 ? Seat::x : Seat::o; }

Layer next_layer(const Layer& layer, int ply) {
  Layer next;
  Board board;
  for (const auto& [key, arrival] : layer) {
    while (board.ply() > 0) board.undo();
    for (int k = 0; k < ply; ++k) {
      board.drop(static_cast<int>(arrival.moves >> 3 * k & 7), mover_at(k)).value();
    }
    if (board.winner()) continue;
    for (std::uint64_t column = 0; column < 7; ++column) {
      const auto cell = board.drop(static_cast<int>(column), mover_at(ply));
      if (!cell) continue;
      // Seven bits a column, as a binary number with a digit for each piece: 1 for X, 2 for O.
      Arrival& child = next[key + (std::uint64_t{1U + ply % 2} << (7 * column + cell->row))];
      child = {arrival.moves | column << 3 * ply, child.ways + arrival.ways};
      board.undo();
    }
  }
  return next;
}

// The counts of positions are OEIS A212693.
TEST(Board, ReachesThePublishedNumbersOfPositionsAndMoveSequences) {
  std::vector<std::size_t> positions;
  std::vector<std::uint64_t> sequences;
  Layer layer{{0, {.ways = 1}}};
  for (int ply = 0; ply < 10; ++ply) {
    layer = next_layer(layer, ply);
    positions.push_back(layer.size());
    sequences.push_back(0);
    for (const auto& [key, arrival] : layer) sequences.back() += arrival.ways;
  }
  sequences.pop_back();
  EXPECT_THAT(positions,
              ElementsAre(7, 49, 238, 1120, 4263, 16422, 54859, 184275, 558186, 1662623));
  EXPECT_THAT(sequences, ElementsAre(7, 49, 343, 2401, 16807, 117649, 823536, 5673234, 39394572));
}

}  // namespace
}  // namespace connectn::test
