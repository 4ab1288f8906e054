#include "client/offline/offline_game.hpp"

#include <iomanip>
#include <istream>
#include <ostream>
#include <string>

#include "client/offline/whole_number.hpp"

namespace connectn::offline {
namespace {

int width_of(int number) { return static_cast<int>(std::to_string(number).size()); }

void print_board(const Board& board, std::ostream& out) {
  const Shape& shape = board.shape();
  const auto label_width = std::setw(width_of(shape.rows - 1));
  const auto cell_width = std::setw(width_of(shape.cols - 1));
  for (int row = shape.rows - 1; row >= 0; --row) {
    out << label_width << row << ' ';
    for (const char cell : board.row_text(row)) out << cell_width << cell << ' ';
    out << '\n';
  }
  out << label_width << "" << ' ';
  for (int column = 0; column < shape.cols; ++column) out << cell_width << column << ' ';
  out << '\n';
}

/// Asks until a line names an open column, and plays it. Returns false at the end of the input.
bool take_turn(Board& board, Seat seat, std::istream& in, std::ostream& out) {
  for (std::string line;;) {
    out << "Enter a column between 0 and " << board.shape().cols - 1
        << " to play in: " << std::flush;
    if (!std::getline(in, line)) return false;
    const std::optional<int> column = whole_number(line);
    if (column && board.drop(*column, seat)) return true;
  }
}

}  // namespace

bool play_offline(Shape shape, std::istream& in, std::ostream& out) {
  Board board(shape);
  print_board(board, out);
  for (Seat seat = Seat::x; !board.winner() && !board.full(); seat = other(seat)) {
    if (!take_turn(board, seat, in, out)) return false;
    print_board(board, out);
  }
  if (board.winner()) {
    out << "Player " << (board.winner() == Seat::x ? 1 : 2) << " Won!\n";
  } else {
    out << "Tie game!\n";
  }
  return true;
}

}  // namespace connectn::offline
