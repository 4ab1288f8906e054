#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "common/game/board.hpp"

namespace connectn::engine {

/// Which lines of N cells pass through each cell. Cells are numbered up each column in turn.
class LineIndex {
 public:
  explicit LineIndex(const Shape& shape)
      : shape_(shape), through_(static_cast<std::size_t>(shape.cells())) {
    for (int cell = 0; cell < shape.cells(); ++cell) {
      for (const Cell step : {Cell{0, 1}, Cell{1, 1}, Cell{-1, 1}, Cell{1, 0}}) {
        add_line({cell % shape.rows, cell / shape.rows}, step);
      }
    }
  }

  const Shape& shape() const { return shape_; }
  std::span<const std::uint32_t> through(std::size_t cell) const { return through_[cell]; }
  /// For each line, the exclusive or of its cells' numbers.
  const std::vector<std::uint32_t>& cell_sums() const { return cell_sums_; }

 private:
  void add_line(Cell start, Cell step) {
    const int reach = shape_.n - 1;
    const Cell end{start.row + reach * step.row, start.column + reach * step.column};
    if (end.row < 0 || end.row >= shape_.rows || end.column >= shape_.cols) return;
    std::uint32_t sum = 0;
    for (int k = 0; k <= reach; ++k) {
      const int cell = (start.column + k * step.column) * shape_.rows + start.row + k * step.row;
      through_[static_cast<std::size_t>(cell)].push_back(
          static_cast<std::uint32_t>(cell_sums_.size()));
      sum ^= static_cast<std::uint32_t>(cell);
    }
    cell_sums_.push_back(sum);
  }

  Shape shape_;
  std::vector<std::vector<std::uint32_t>> through_;
  std::vector<std::uint32_t> cell_sums_;
};

/// A board that is quick to copy and to fill, and always knows where either seat wins at once.
class PlayoutBoard {
 public:
  PlayoutBoard(const LineIndex& index, const Board& board, Seat to_move)
      : index_(&index),
        rows_(static_cast<std::uint32_t>(board.shape().rows)),
        wins_(static_cast<std::size_t>(board.shape().cells())) {
    for (const Seat seat : both_seats) {
      for (const std::uint32_t sum : index.cell_sums()) {
        gaps_[seat].push_back(static_cast<std::uint32_t>(board.shape().n) * one_gap | sum);
      }
    }
    for (int column = 0; column < board.shape().cols; ++column) {
      open_.push_back(column);
      tops_.push_back(static_cast<std::uint32_t>(column) * rows_);
    }
    for (int column = 0; column < board.shape().cols; ++column) {
      for (int row = 0; row < board.height(column); ++row) {
        to_move_ = *board.at({row, column});
        play(column);
      }
    }
    to_move_ = to_move;
  }

  Seat to_move() const { return to_move_; }
  std::span<const int> open_columns() const { return open_; }

  std::optional<int> winning_column(Seat seat) const {
    if (playable_wins_[seat] == 0) return std::nullopt;
    return *std::ranges::find_if(
        open_, [&](int column) { return wins_[tops_[static_cast<std::size_t>(column)]][seat]; });
  }

  /// Whether the seat would win in the cell that lies `rows_up` above the column's lowest empty
  /// one.
  bool wins_above(int column, std::uint32_t rows_up, Seat seat) const {
    const std::uint32_t cell = tops_[static_cast<std::size_t>(column)] + rows_up;
    return cell < static_cast<std::uint32_t>(column + 1) * rows_ && wins_[cell][seat];
  }

  void play(int column) {
    std::uint32_t& top = tops_[static_cast<std::size_t>(column)];
    const std::uint32_t cell = top++;
    const bool is_full = top == static_cast<std::uint32_t>(column + 1) * rows_;
    if (is_full) std::erase(open_, column);
    for (const Seat seat : both_seats) {
      playable_wins_[seat] += int{!is_full && wins_[top][seat]} - int{wins_[cell][seat]};
    }
    std::vector<std::uint32_t>& own_gaps = gaps_[to_move_];
    for (const std::uint32_t line : index_->through(cell)) {
      const std::uint32_t gaps = own_gaps[line] = (own_gaps[line] - one_gap) ^ cell;
      if (gaps / one_gap == 1) note_win(gaps % one_gap);
    }
    to_move_ = other(to_move_);
  }

 private:
  static constexpr std::uint32_t one_gap = 1U << 16;

  void note_win(std::uint32_t cell) {
    const std::uint32_t top = tops_[cell / rows_];
    if (cell < top || wins_[cell][to_move_]) return;
    wins_[cell][to_move_] = true;
    if (cell == top) ++playable_wins_[to_move_];
  }

  const LineIndex* index_;
  std::uint32_t rows_;
  Seat to_move_ = Seat::x;
  /// For each line, the cells that the seat lacks: how many, times `one_gap`, plus the exclusive
  /// or of their numbers, which names the last one.
  PerSeat<std::vector<std::uint32_t>> gaps_;
  std::vector<PerSeat<bool>> wins_;
  PerSeat<int> playable_wins_{};
  /// Each column's lowest empty cell.
  std::vector<std::uint32_t> tops_;
  std::vector<int> open_;
};

}  // namespace connectn::engine
