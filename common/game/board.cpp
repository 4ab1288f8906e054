#include "common/game/board.hpp"

#include <algorithm>
#include <array>
#include <cassert>

namespace connectn {
namespace {

constexpr std::array<Cell, 4> line_directions{{{0, 1}, {1, 0}, {1, 1}, {1, -1}}};

constexpr Cell reversed(Cell step) { return {-step.row, -step.column}; }

constexpr Cell stepped(Cell from, Cell step, int times) {
  return {from.row + step.row * times, from.column + step.column * times};
}

}  // namespace

Board::Board(Shape shape)
    : shape_(shape),
      cells_(static_cast<std::size_t>(shape.cols), empty_cell),
      heights_(static_cast<std::size_t>(shape.cols)) {
  assert(shape.rows > 0 && shape.cols > 0 && shape.n > 0);
}

std::expected<Cell, DropError> Board::drop(int column, Seat seat) {
  if (column < 0 || column >= shape_.cols) return std::unexpected(DropError::bad_column);
  if (!is_open(column)) return std::unexpected(DropError::column_full);
  moves_.push_back(column);
  const Cell cell{heights_[static_cast<std::size_t>(column)]++, column};
  if (cell.row == top_row_) store_rows_up_to(cell.row + 1);
  cells_[index(cell)] = letter(seat);
  judge_last_piece();
  return cell;
}

void Board::undo() {
  assert(!moves_.empty());
  cells_[index(*last())] = empty_cell;
  --heights_[static_cast<std::size_t>(moves_.back())];
  moves_.pop_back();
  store_rows_up_to(std::ranges::max(heights_));
  judge_last_piece();
}

bool Board::is_open(int column) const {
  return column >= 0 && column < shape_.cols && height(column) < shape_.rows;
}

std::optional<Seat> Board::at(Cell cell) const {
  assert(contains(cell));
  const char piece = cells_[index(cell)];
  if (piece == empty_cell) return std::nullopt;
  return piece == letter(Seat::x) ? Seat::x : Seat::o;
}

std::string_view Board::row_text(int row) const {
  return std::string_view(cells_).substr(index({row, 0}), static_cast<std::size_t>(shape_.cols));
}

std::optional<Cell> Board::last() const {
  if (moves_.empty()) return std::nullopt;
  return Cell{height(moves_.back()) - 1, moves_.back()};
}

std::vector<Cell> Board::winning_cells() const {
  if (!winner_) return {};
  const Cell origin = *last();
  const int longest = std::max(shape_.rows, shape_.cols);
  std::vector<Cell> cells{origin};
  for (const Cell step : line_directions) {
    const int ahead = matching_beyond(origin, step, longest);
    const int behind = matching_beyond(origin, reversed(step), longest);
    if (behind + 1 + ahead < shape_.n) continue;
    for (int k = -behind; k <= ahead; ++k) {
      if (k != 0) cells.push_back(stepped(origin, step, k));
    }
  }
  std::ranges::sort(cells);
  return cells;
}

bool Board::contains(Cell cell) const {
  return cell.row >= 0 && cell.row < shape_.rows && cell.column >= 0 && cell.column < shape_.cols;
}

std::size_t Board::index(Cell cell) const {
  const int offset = std::min(cell.row, top_row_) * shape_.cols + cell.column;
  return static_cast<std::size_t>(offset);
}

void Board::store_rows_up_to(int row) {
  top_row_ = row;
  cells_.resize(index({row, 0}) + static_cast<std::size_t>(shape_.cols), empty_cell);
}

/// How many pieces like the one at `from` follow it without a gap, counting up to `most`.
int Board::matching_beyond(Cell from, Cell step, int most) const {
  const char piece = cells_[index(from)];
  int count = 0;
  for (; count < most; ++count) {
    const Cell next = stepped(from, step, count + 1);
    if (!contains(next) || cells_[index(next)] != piece) break;
  }
  return count;
}

void Board::judge_last_piece() {
  winner_.reset();
  if (moves_.empty()) return;
  const Cell origin = *last();
  const int needed = shape_.n - 1;
  for (const Cell step : line_directions) {
    const int missing = needed - matching_beyond(origin, step, needed);
    if (matching_beyond(origin, reversed(step), missing) == missing) {
      winner_ = at(origin);
      return;
    }
  }
}

std::expected<Board, int> replay_moves(Shape shape, Seat first, std::span<const int> moves) {
  Board board(shape);
  for (const int column : moves) {
    if (board.winner() || !board.drop(column, seat_to_move(board, first))) {
      return std::unexpected(board.ply());
    }
  }
  return board;
}

}  // namespace connectn
