#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "common/game/board.hpp"

namespace connectn::engine {

/// Numbers the lines (N cells in a row) of a board, and finds the lines through a cell.
/// Lists for all cells would take N times the board's memory, so they are kept only on a small
/// board. On a large board each list is worked out when it is asked for.
class BoardLines {
 public:
  struct Line {
    /// Below `id_limit`.
    std::uint32_t id;
    /// Low lines count for more, as they are reached sooner.
    int weight;
  };

  /// The weight of a line halfway up the board.
  static constexpr int usual_weight = 16;
  static constexpr std::size_t directions = 4;

  explicit BoardLines(Shape shape);

  std::size_t id_limit() const { return static_cast<std::size_t>(shape_.cells()) * directions; }
  Cell first_cell(Line line) const;
  /// How far each of the line's cells is from the one before.
  static Cell step(Line line);

  /// The span lasts until the next call of `starting_at` or `through`.
  std::span<const Line> starting_at(Cell cell) const;
  /// Always in the same order. The span lasts as that of `starting_at` does.
  std::span<const Line> through(Cell cell) const {
    if (list_starts_.empty()) [[unlikely]] {
      return find_through(cell);
    }
    const std::uint32_t first = list_starts_[number_of(cell)];
    return std::span(lists_).subspan(first, list_starts_[number_of(cell) + 1] - first);
  }

 private:
  std::size_t number_of(Cell cell) const {
    const int number = cell.column * shape_.rows + cell.row;
    return static_cast<std::size_t>(number);
  }
  Line line_from(Cell start, std::size_t direction) const;
  std::span<const Line> find_through(Cell cell) const;

  Shape shape_;
  /// By the row of a line's first cell, and then its direction.
  std::vector<int> weights_;
  /// The lines through each cell in turn, and where each cell's list begins. Empty on a large
  /// board.
  std::vector<Line> lists_;
  std::vector<std::uint32_t> list_starts_;
  mutable std::vector<Line> found_;
};

}  // namespace connectn::engine
