#include "common/engine/book/empty_board.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace connectn::engine {
namespace {

struct SolvedBoard {
  Shape shape;
  EmptyBoardValue value;
};

constexpr auto solved_boards = [] {
  using enum EmptyBoardValue;
  return std::to_array<SolvedBoard>({
#include "common/engine/book/empty_board.inc"
  });
}();

/// Whether any game at all ends with a line.
bool has_room_for_a_win(const Shape& shape) {
  // In a single column the seats' pieces alternate.
  if (shape.cols == 1) return shape.n == 1;
  // A single row must also hold the N - 1 pieces that the loser plays meanwhile.
  if (shape.rows == 1) return shape.n <= (shape.cols + 1) / 2;
  // The first player can fill a column or the bottom row while the second fills the next one.
  return shape.n <= std::max(shape.rows, shape.cols);
}

}  // namespace

std::optional<EmptyBoardValue> empty_board_value_by_rule(const Shape& shape) {
  if (!has_room_for_a_win(shape)) return EmptyBoardValue::nobody_can_win;
  // With N = 1 the first piece wins. With N = 2, a first piece in the second column has two
  // playable neighbours, beside it or on top of it, and only one of them can be blocked.
  if (shape.n <= 2) return EmptyBoardValue::first_wins;
  // With fewer columns than N, every line is upright. Either player can stop them all by playing
  // on top of the other's last piece whenever there is room.
  if (shape.cols < shape.n) return EmptyBoardValue::draw;
  // Pair off a single row's cells from the left. Any three in a row include a pair, so either
  // player can stop every line by answering each move with its partner, if that is still free.
  if (shape.rows == 1) return EmptyBoardValue::draw;
  return std::nullopt;
}

std::optional<EmptyBoardValue> empty_board_value(const Shape& shape) {
  const auto solved = std::ranges::find(solved_boards, shape, &SolvedBoard::shape);
  if (solved != solved_boards.end()) return solved->value;
  return empty_board_value_by_rule(shape);
}

std::string_view describe(EmptyBoardValue value) {
  switch (value) {
    case EmptyBoardValue::first_wins: return "the first player wins with best play";
    case EmptyBoardValue::second_wins: return "the second player wins with best play";
    case EmptyBoardValue::draw: return "a draw with best play";
    case EmptyBoardValue::nobody_can_win: return "nobody can win";
  }
  std::unreachable();
}

}  // namespace connectn::engine
