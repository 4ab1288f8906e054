#include "common/engine/lookahead/board_lines.hpp"

#include <algorithm>
#include <array>

namespace connectn::engine {
namespace {

constexpr std::array<Cell, BoardLines::directions> line_steps{{{1, 0}, {-1, 1}, {1, 1}, {0, 1}}};

/// Up to this many cells times N, the lists of all cells fit in 1 MiB.
constexpr int largest_listed_board = 32'768;

int line_weight(int first_row, Cell step, const Shape& shape) {
  constexpr int lowest_lines_bonus = 12;
  constexpr int vertical_line_weight = 2;
  // A column is blocked with one piece, and gives no lasting threat.
  if (step.column == 0) return vertical_line_weight;
  const int last_row = first_row + (shape.n - 1) * step.row;
  return BoardLines::usual_weight +
         lowest_lines_bonus * (shape.rows - 1 - first_row - last_row) / shape.rows;
}

}  // namespace

BoardLines::BoardLines(Shape shape)
    : shape_(shape), found_(directions * static_cast<std::size_t>(shape.n)) {
  for (int row = 0; row < shape.rows; ++row) {
    for (const Cell step : line_steps) weights_.push_back(line_weight(row, step, shape));
  }
  if (shape.cells() > largest_listed_board / shape.n) return;
  list_starts_.push_back(0);
  for (int column = 0; column < shape.cols; ++column) {
    for (int row = 0; row < shape.rows; ++row) {
      const auto lines = find_through({row, column});
      lists_.insert(lists_.end(), lines.begin(), lines.end());
      list_starts_.push_back(static_cast<std::uint32_t>(lists_.size()));
    }
  }
}

Cell BoardLines::first_cell(Line line) const {
  const auto number = static_cast<int>(line.id / directions);
  return {number % shape_.rows, number / shape_.rows};
}

Cell BoardLines::step(Line line) { return line_steps[line.id % directions]; }

BoardLines::Line BoardLines::line_from(Cell start, std::size_t direction) const {
  return {static_cast<std::uint32_t>(number_of(start) * directions + direction),
          weights_[static_cast<std::size_t>(start.row) * directions + direction]};
}

std::span<const BoardLines::Line> BoardLines::starting_at(Cell cell) const {
  const int reach = shape_.n - 1;
  std::size_t count = 0;
  for (std::size_t direction = 0; direction < directions; ++direction) {
    const Cell step = line_steps[direction];
    const Cell end{cell.row + reach * step.row, cell.column + reach * step.column};
    if (end.row < 0 || end.row >= shape_.rows || end.column >= shape_.cols) continue;
    found_[count++] = line_from(cell, direction);
  }
  return std::span(found_).first(count);
}

std::span<const BoardLines::Line> BoardLines::find_through(Cell cell) const {
  const int reach = shape_.n - 1;
  const int below = std::min(cell.row, reach);
  const int above = std::min(shape_.rows - 1 - cell.row, reach);
  const int left = std::min(cell.column, reach);
  const int right = std::min(shape_.cols - 1 - cell.column, reach);
  std::size_t count = 0;
  // A line may have up to `behind` of its cells before this one, and up to `ahead` after it.
  const auto add = [&](std::size_t direction, int behind, int ahead) {
    const Cell step = line_steps[direction];
    for (int k = reach - ahead; k <= behind; ++k) {
      found_[count++] =
          line_from({cell.row - k * step.row, cell.column - k * step.column}, direction);
    }
  };
  add(0, below, above);
  add(1, std::min(above, left), std::min(below, right));
  add(2, std::min(below, left), std::min(above, right));
  add(3, left, right);
  return std::span(found_).first(count);
}

}  // namespace connectn::engine
