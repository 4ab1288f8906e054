#include "tests/support/drawn_board.hpp"

#include <stdexcept>

namespace connectn::test {

Board board_from(const std::vector<std::string>& rows, Shape shape) {
  shape.rows = static_cast<int>(rows.size());
  shape.cols = static_cast<int>(rows.at(0).size());
  Board board(shape);
  for (int row = 0; row < shape.rows; ++row) {
    for (int column = 0; column < shape.cols; ++column) {
      const char piece = rows[shape.rows - 1 - row].at(column);
      if (piece == Board::empty_cell) continue;
      if (board.drop(column, piece == 'X' ? Seat::x : Seat::o) != Cell{row, column}) {
        throw std::invalid_argument("the drawing has a floating piece");
      }
    }
  }
  return board;
}

std::vector<std::string> drawing_of(const Board& board) {
  std::vector<std::string> rows;
  for (int row = board.shape().rows - 1; row >= 0; --row) rows.emplace_back(board.row_text(row));
  return rows;
}

}  // namespace connectn::test
