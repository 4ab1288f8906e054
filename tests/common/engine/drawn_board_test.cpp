#include <gmock/gmock.h>

#include <set>

#include "common/game/notation.hpp"
#include "common/puzzle/plausible_game.hpp"

namespace connectn {
namespace {

std::string drawing_of(const Board& board) {
  std::string text;
  for (int row = board.shape().rows - 1; row >= 0; --row) {
    text.append(board.row_text(row)).append("\n");
  }
  return text;
}

/// The board as it was read, with its own colours, or else the fault.
std::string reading_of(std::string_view text, int n = 4) {
  const auto position = parse_position_of_any_size(text, {.n = n});
  if (!position) return describe(position.error());
  const Board& board = position->board;
  return drawing_of(replay_moves(board.shape(), position->first, board.moves()).value());
}

TEST(DrawnBoard, IsReadAsEachProgramPrintsIt) {
  for (const char* text : {
           "Ada played 3.\r\n .  .  .  .\r\n .  O  .  .\r\n O  X (X) .\r\n 1  2  3  4\r\nO to go.",
           "2 * * * * \n1 * O * * \n0 O X X * \n  0 1 2 3 \n",
           "| | | | |\n| |O| | |\n|O|X|X| |\n a b c d",
           R"(["****","*O**","OXX*"])",
           "[\n  \"****\",\n  \"*O**\",\n  \"OXX*\"\n]",
           "```\n|_|_|_|_|\n|_|o|_|_|\n|o|x|x|_|\n+-+-+-+-+\n```",
       }) {
    EXPECT_EQ(reading_of(text), "****\n*O**\nOXX*\n") << text;
  }
}

TEST(DrawnBoard, SaysWhoMovedFirst) {
  const auto first_in = [](std::string_view text) {
    return parse_position_of_any_size(text, {}).value().first;
  };
  EXPECT_EQ(first_in("...\nXO."), Seat::x);
  EXPECT_EQ(first_in("...\n(X)O."), Seat::o);
  EXPECT_EQ(first_in("...\nXOO"), Seat::o);
  EXPECT_EQ(first_in("X..\nO.."), Seat::o);
}

TEST(DrawnBoard, NeverLosesARowThatItCannotRead) {
  for (const std::string row : {". Y R .", "X 0 X 0", ". ● ○ .", "1 2 1 2", "- - - -", "R Y R Y"}) {
    EXPECT_EQ(reading_of(". . . .\n" + row),
              "line 2 of the board has something other than X, O and dots")
        << row;
  }
}

TEST(DrawnBoard, NamesWhatIsWrong) {
  EXPECT_EQ(reading_of("X..\n.O."), "column 1 has a piece above an empty cell");
  EXPECT_EQ(reading_of("...\nXX."), "the board has 2 X and 0 O, but the players take turns");
  EXPECT_EQ(reading_of("....\nXO."), "line 2 of the board is not as long as the one above it");
  EXPECT_EQ(reading_of("..0.\n.OX."), "line 1 of the board has something other than X, O and dots");
  EXPECT_EQ(reading_of("...\nXO.\n\n...\nXOX"), "a second board begins on line 4");
  EXPECT_EQ(reading_of("X..\nX..\nO.."), "no order of moves reaches that board");
  EXPECT_EQ(reading_of("OOO\nXXX", 3), "no order of moves reaches that board");
  EXPECT_EQ(reading_of(std::string(101, '.') + "\n1"),
            "a drawn board may have at most 100 rows and columns");
  EXPECT_EQ(describe(parse_position("...\nXO.", {}).error()),
            "its board is 2x3, and not 6x7 with N = 4");
}

void add_reachable(Board& board, Seat mover, std::set<std::string>& drawings) {
  drawings.insert(drawing_of(board));
  for (int column = 0; column < board.shape().cols && !board.winner(); ++column) {
    if (!board.drop(column, mover)) continue;
    add_reachable(board, other(mover), drawings);
    board.undo();
  }
}

TEST(DrawnBoard, TakesExactlyTheBoardsThatAGameReaches) {
  Board board({3, 3, 3});
  std::set<std::string> reachable;
  for (const Seat first : both_seats) add_reachable(board, first, reachable);
  for (int code = 0; code < 19'683; ++code) {
    std::string text;
    for (int cell = 0, rest = code; cell < 9; ++cell, rest /= 3) {
      text += "*XO"[rest % 3];
      if (cell % 3 == 2) text += '\n';
    }
    ASSERT_EQ(reading_of(text, 3) == text, reachable.contains(text)) << text;
  }
}

TEST(DrawnBoard, FindsTheMovesOfRealGames) {
  engine::Effort effort;
  puzzle::WinProver prover(effort);
  engine::SeededRandom random(1);
  for (const Shape shape : {Shape{}, Shape{9, 9, 4}, Shape{12, 14, 6}}) {
    for (int game = 0; game < 20; ++game) {
      const std::string text = drawing_of(puzzle::plausible_game(shape, 1, random, prover));
      EXPECT_EQ(reading_of(text, shape.n), text);
    }
  }
}

}  // namespace
}  // namespace connectn
