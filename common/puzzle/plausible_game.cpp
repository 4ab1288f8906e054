#include "common/puzzle/plausible_game.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <utility>
#include <vector>

namespace connectn::puzzle {
namespace {

constexpr std::array<Cell, 4> directions{{{0, 1}, {1, 0}, {1, 1}, {1, -1}}};

/// What a piece in `cell` does for one direction's lines: each line that somebody can still
/// complete counts, and counts for more the more pieces it has.
int appeal_along(const Board& board, Cell cell, Cell direction) {
  const Shape& shape = board.shape();
  const auto at = [&](int steps) {
    return Cell{cell.row + steps * direction.row, cell.column + steps * direction.column};
  };
  const auto is_on_board = [&](Cell place) {
    return place.row >= 0 && place.row < shape.rows && place.column >= 0 &&
           place.column < shape.cols;
  };
  const Seat mover = seat_to_move(board);
  PerSeat<int> pieces{};
  int cells_in_window = 0;
  int appeal = 0;
  for (int steps = 1 - shape.n; steps < shape.n; ++steps) {
    if (!is_on_board(at(steps))) continue;
    if (const auto owner = board.at(at(steps))) ++pieces[*owner];
    if (++cells_in_window < shape.n) continue;
    const int own = pieces[mover];
    const int theirs = pieces[other(mover)];
    if (theirs == 0) appeal += 1 + 3 * own;
    if (own == 0) appeal += 1 + 2 * theirs;
    if (const auto owner = board.at(at(steps + 1 - shape.n))) --pieces[*owner];
  }
  return appeal;
}

/// The open columns, the most appealing first, as a player with some whims sees them.
std::vector<int> columns_by_appeal(const Board& board, engine::SeededRandom& random) {
  std::vector<std::pair<std::int64_t, int>> ranked;
  for (const int column : open_columns(board)) {
    std::int64_t appeal = 1;
    for (const Cell direction : directions) {
      appeal += appeal_along(board, {board.height(column), column}, direction);
    }
    constexpr int least_percent = 30;
    ranked.emplace_back(appeal * (least_percent + random.below(100 - least_percent)), column);
  }
  std::ranges::sort(ranked, std::greater{});
  std::vector<int> columns(ranked.size());
  std::ranges::transform(ranked, columns.begin(), &std::pair<std::int64_t, int>::second);
  return columns;
}

int plausible_column(const Board& board, int sight, engine::SeededRandom& random,
                     WinProver& prover) {
  if (const auto in = prover.length_of_win(board, 1, sight)) {
    const std::vector<int> winners = prover.winning_columns(board, *in, 1);
    if (!winners.empty()) return winners.front();
  }
  std::vector<int> columns = threats_of(board, other(seat_to_move(board)));
  if (columns.empty()) columns = columns_by_appeal(board, random);
  for (int in = sight; in > 0; --in) {
    for (const int column : columns) {
      if (!prover.wins_within(after(board, column), in)) return column;
    }
  }
  return columns.front();
}

}  // namespace

Board plausible_game(const Shape& shape, int sight, engine::SeededRandom& random,
                     WinProver& prover) {
  Board board(shape);
  while (!is_over(board) && !prover.gave_up()) {
    const int column = plausible_column(board, sight, random, prover);
    board = after(std::move(board), column);
  }
  return board;
}

}  // namespace connectn::puzzle
