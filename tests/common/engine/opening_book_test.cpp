#include "common/engine/book/opening_book.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "common/engine/solver/solver.hpp"
#include "tests/common/engine/duel.hpp"
#include "tests/common/engine/reference.hpp"
#include "tests/support/drawn_board.hpp"

namespace connectn::engine {
namespace {

/// The board before a line's last move, as it is written or in a mirror.
Board before_book_move(std::string_view line, Seat first, bool mirrored) {
  Board board;
  for (const char digit : line.substr(0, line.size() - 1)) {
    const int column = mirrored ? '7' - digit : digit - '1';
    EXPECT_TRUE(board.drop(column, board.ply() % 2 == 0 ? first : other(first)));
  }
  return board;
}

TEST(OpeningBook, OpensInTheMiddleForEitherSeat) {
  for (const Seat seat : both_seats) EXPECT_EQ(book_column(Board(), seat), 3);
}

TEST(OpeningBook, SaysNothingOffItsBoardOrItsLines) {
  EXPECT_EQ(book_column(Board({6, 7, 5}), Seat::x), std::nullopt);
  EXPECT_EQ(book_column(Board({7, 6, 4}), Seat::x), std::nullopt);
  EXPECT_EQ(book_column(test::position("4"), Seat::o), std::nullopt);
  EXPECT_EQ(book_column(test::position("14"), Seat::x), std::nullopt);
}

TEST(OpeningBook, FindsEachLineAndItsMirrorImage) {
  std::size_t bytes = book_lines().size_bytes();
  for (const std::string_view line : book_lines()) {
    bytes += line.size();
    const int column = line.back() - '1';
    const Board board = before_book_move(line, Seat::o, false);
    const Board image = before_book_move(line, Seat::o, true);
    EXPECT_EQ(book_column(board, Seat::o), column) << line;
    const bool symmetric = test::drawing_of(board) == test::drawing_of(image);
    EXPECT_EQ(book_column(image, Seat::o), symmetric ? column : 6 - column) << line;
  }
  EXPECT_LT(bytes, 1'000'000U);
}

TEST(OpeningBook, ItsLongestLinesAreWins) {
  std::vector<std::string_view> lines(book_lines().begin(), book_lines().end());
  std::ranges::sort(lines, std::greater{}, std::ranges::size);
  Solver solver(std::size_t{8} << 20);
  Effort effort;
  for (const std::string_view line : std::span(lines).first(5)) {
    EXPECT_FALSE(solver.prove(test::position(std::string(line)), Seat::o, 0, effort)->reached)
        << line;
  }
}

TEST(OpeningBook, LevelFiveMovingFirstBeatsEveryLevel) {
  for (int game = 0; game < 10; ++game) {
    const Seat first = game % 2 == 0 ? Seat::x : Seat::o;
    const test::Player player = [&](const Board& board, Seat seat) {
      const int level = seat == first ? strongest_level : weakest_level + game / 2;
      return Opponent(std::size_t{8} << 20)
          .choose(board, seat, level, static_cast<std::uint64_t>(game),
                  test::stop_after(seat == first ? 1000 : 10));
    };
    EXPECT_EQ(test::play_out(Board(), first, {player, player}).winner(), first) << "game " << game;
  }
}

}  // namespace
}  // namespace connectn::engine
