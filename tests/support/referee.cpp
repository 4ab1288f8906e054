#include "tests/support/referee.hpp"

namespace connectn::test {

std::set<Cell> referee_lines(const Board& board) {
  const auto [rows, cols, n] = board.shape();
  std::set<Cell> lines;
  for (int start = 0; start < rows * cols; ++start) {
    const Cell from{start / cols, start % cols};
    for (const Cell step : {Cell{0, 1}, Cell{1, 0}, Cell{1, 1}, Cell{1, -1}}) {
      std::vector<Cell> window;
      for (int k = 0; k < n && board.at(from); ++k) {
        const Cell cell{from.row + k * step.row, from.column + k * step.column};
        const bool inside = cell.row < rows && cell.column >= 0 && cell.column < cols;
        if (inside && board.at(cell) == board.at(from)) window.push_back(cell);
      }
      if (std::ssize(window) == n) lines.insert(window.begin(), window.end());
    }
  }
  return lines;
}

}  // namespace connectn::test
