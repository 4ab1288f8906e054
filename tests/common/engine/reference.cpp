#include "tests/common/engine/reference.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <random>
#include <ranges>
#include <vector>

#include "common/game/notation.hpp"
#include "tests/support/property.hpp"

namespace connectn::test {
namespace {

int score_of_win(const Board& board, int pieces) {
  return (board.shape().cells() + 1 - pieces) / 2;
}

bool would_win(Board& board, int column, Seat seat) {
  if (!board.drop(column, seat)) return false;
  const bool won = board.winner().has_value();
  board.undo();
  return won;
}

bool gives_a_win(Board& board, int column) {
  board.drop(column, mover(board)).value();
  bool gives = false;
  for (int reply = 0; reply < board.shape().cols && !gives; ++reply) {
    gives = would_win(board, reply, mover(board));
  }
  board.undo();
  return gives;
}

Board with_random_moves(Shape shape, int empty_cells, std::minstd_rand& random) {
  Board board(shape);
  const auto all_columns = std::views::iota(0, shape.cols);
  std::vector<int> columns(all_columns.begin(), all_columns.end());
  while (shape.cells() - board.ply() > empty_cells) {
    std::ranges::shuffle(columns, random);
    const auto goes_on = [&](int column) {
      return board.is_open(column) && !would_win(board, column, mover(board));
    };
    auto chosen = std::ranges::find_if(
        columns, [&](int column) { return goes_on(column) && !gives_a_win(board, column); });
    if (chosen == columns.end()) chosen = std::ranges::find_if(columns, goes_on);
    if (chosen == columns.end()) break;
    board.drop(*chosen, mover(board)).value();
  }
  return board;
}

/// Few enough empty cells for `Minimax`, or else the case is discarded.
Board endgame_of(Shape shape, int empty_cells) {
  const Board board = random_game(shape, empty_cells);
  RC_PRE(shape.cells() - board.ply() <= empty_cells);
  return board;
}

}  // namespace

int Minimax::score(Board& board) {
  if (board.full()) return 0;
  std::string cells;
  for (int row = 0; row < board.shape().rows; ++row) cells += board.row_text(row);
  if (const auto found = known_.find(cells); found != known_.end()) return found->second;
  for (int column = 0; column < board.shape().cols; ++column) {
    if (would_win(board, column, mover(board))) {
      return known_[cells] = score_of_win(board, board.ply());
    }
  }
  int best = std::numeric_limits<int>::min();
  for (int column = 0; column < board.shape().cols; ++column) {
    if (board.is_open(column)) best = std::max(best, score_of_column(board, column));
  }
  return known_[cells] = best;
}

int Minimax::score_of_column(Board& board, int column) {
  board.drop(column, mover(board)).value();
  const int result = board.winner() ? score_of_win(board, board.ply() - 1) : -score(board);
  board.undo();
  return result;
}

engine::ColumnEvaluations Minimax::evaluations(Board& board) {
  using enum engine::Evaluation::Outcome;
  engine::ColumnEvaluations evaluations;
  for (int column = 0; column < board.shape().cols; ++column) {
    auto& evaluation = evaluations.emplace_back();
    if (!board.is_open(column)) continue;
    const int result = score_of_column(board, column);
    evaluation = {.outcome = draw};
    if (result == 0) continue;
    evaluation = {.outcome = result > 0 ? win : loss, .moves = 1};
    for (int pieces = board.ply() + (result > 0 ? 0 : 1);
         score_of_win(board, pieces) > std::abs(result); pieces += 2) {
      ++evaluation->moves;
    }
  }
  return evaluations;
}

std::vector<int> QuickWins::winning_columns(Board& board, int in) {
  std::vector<int> columns;
  for (int column = 0; column < board.shape().cols && in > 0; ++column) {
    if (column_wins(board, column, in)) columns.push_back(column);
  }
  return columns;
}

bool QuickWins::column_wins(Board& board, int column, int in) {
  if (!board.drop(column, mover(board))) return false;
  const bool has_won = board.winner().has_value();
  bool forces_win = !has_won && in > 1 && !board.full();
  // A reply that wins on the spot is looked for first, as it saves searching the others.
  for (const bool searches : {false, true}) {
    for (int reply = 0; forces_win && reply < board.shape().cols; ++reply) {
      if (!board.drop(reply, mover(board))) continue;
      forces_win = !board.winner() && (!searches || wins(board, in - 1));
      board.undo();
    }
  }
  board.undo();
  return has_won || forces_win;
}

bool QuickWins::wins(Board& board, int in) {
  const auto any_column_wins = [&](int within) {
    for (int column = 0; column < board.shape().cols; ++column) {
      if (column_wins(board, column, within)) return true;
    }
    return false;
  };
  if (any_column_wins(1)) return true;
  if (in == 1) return false;
  std::string key = std::to_string(in);
  for (int row = 0; row < board.shape().rows; ++row) key += board.row_text(row);
  if (const auto known = known_.find(key); known != known_.end()) return known->second;
  const bool found = any_column_wins(in);
  return known_[key] = found;
}

Board position(const std::string& text, Shape shape) { return parse_position(text, shape).value(); }

Board random_game(Shape shape, int empty_cells) {
  std::minstd_rand random(static_cast<unsigned>(pick(1, 1'000'000)));
  return with_random_moves(shape, empty_cells, random);
}

Board random_small_position() {
  const Shape shape{pick(1, 7), pick(1, 7), pick(1, 6)};
  // With a line of 1 or 2 few moves can be made, but the game also ends within a few more.
  if (shape.n <= 2) {
    const Shape small{std::min(shape.rows, 4), std::min(shape.cols, 5), shape.n};
    return random_game(small, pick(1, small.cells()));
  }
  return endgame_of(shape, pick(4, 10));
}

Board random_endgame(int least_bits, int most_bits) {
  const int cols = pick(4, 12);
  const int rows = pick((least_bits + cols - 1) / cols, most_bits / cols) - 1;
  return endgame_of({rows, cols, pick(4, 6)}, pick(7, 10));
}

}  // namespace connectn::test
