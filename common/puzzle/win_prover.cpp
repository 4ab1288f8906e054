#include "common/puzzle/win_prover.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdlib>
#include <tuple>

#include "common/engine/lookahead/lookahead.hpp"

namespace connectn::puzzle {

std::vector<int> open_columns(const Board& board) {
  const int cols = board.shape().cols;
  std::vector<int> columns;
  for (int column = 0; column < cols; ++column) {
    if (board.is_open(column)) columns.push_back(column);
  }
  std::ranges::stable_sort(columns, {},
                           [&](int column) { return std::abs(2 * column + 1 - cols); });
  return columns;
}

Board after(Board board, int column) {
  std::ignore = board.drop(column, seat_to_move(board)).value();
  return board;
}

std::vector<int> threats_of(Board board, Seat seat) {
  std::vector<int> threats;
  for (const int column : open_columns(board)) {
    std::ignore = board.drop(column, seat).value();
    if (board.winner()) threats.push_back(column);
    board.undo();
  }
  return threats;
}

std::vector<int> WinProver::winning_columns(const Board& board, int in, std::size_t most) {
  return winners_among(board, open_columns(board), in, most);
}

bool WinProver::column_wins_within(const Board& board, int column, int in) {
  return !winners_among(board, std::array{column}, in, 1).empty();
}

std::vector<int> WinProver::winners_among(const Board& board, std::span<const int> columns, int in,
                                          std::size_t most) {
  assert(in <= most_moves);
  std::vector<int> winners;
  const auto keep_those = [&](const auto& wins) {
    for (const int column : columns) {
      if (winners.size() < most && !gave_up() && wins(column)) winners.push_back(column);
    }
    return winners;
  };
  // Setting a search up takes time in proportion to the board.
  const auto cells = static_cast<std::uint64_t>(board.shape().cells());
  if (in < 1 || is_over(board) || !effort_.spend(cells)) return winners;
  if (engine::Solver::fits(board.shape())) {
    return keep_those([&](int column) { return solver_finds_win(board, column, in); });
  }

  using engine::Lookahead;
  const int plies = 2 * in - 1;
  // A shallow search is asked for very often, and has no use for a large table.
  const std::size_t memory = std::min(table_bytes, std::size_t{256} << (2 * std::min(in, 8)));
  Lookahead lookahead(board, seat_to_move(board), Lookahead::Breadth::every_move, memory);
  const int too_slow = Lookahead::won - (board.ply() + plies) - 1;
  return keep_those([&](int column) {
    return lookahead.value_of(column, plies, effort_, too_slow).value_or(too_slow) > too_slow;
  });
}

bool WinProver::solver_finds_win(const Board& board, int column, int in) {
  const Board next = after(board, column);
  if (is_over(next) || in == 1) return next.winner().has_value();
  const int pieces_before_win = board.ply() + 2 * (in - 1);
  const int score = std::max(engine::winning_score(board.shape().cells(), pieces_before_win), 1);
  const auto escape = solver_.prove(next, seat_to_move(next), 1 - score, effort_);
  return escape && !escape->reached;
}

std::optional<int> WinProver::length_of_win(const Board& board, int least, int most) {
  if (wins_within(board, least - 1)) return std::nullopt;
  for (int in = least; in <= most; ++in) {
    if (wins_within(board, in)) return in;
  }
  return std::nullopt;
}

WinProver::Defence WinProver::longest_defence(const Board& board, int in) {
  std::vector<int> replies = threats_of(board, other(seat_to_move(board)));
  if (replies.empty()) replies = open_columns(board);
  for (; in > 1; --in) {
    for (const int reply : replies) {
      if (!wins_within(after(board, reply), in - 1)) return {reply, in};
    }
  }
  return {replies.front(), 1};
}

std::vector<int> WinProver::main_line(Board board, int column, int in) {
  std::vector<int> line;
  const auto play = [&](int next) {
    line.push_back(next);
    board = after(std::move(board), next);
  };
  play(column);
  while (!is_over(board)) {
    const Defence defence = longest_defence(board, in - 1);
    play(defence.column);
    in = defence.in;
    const std::vector<int> winners = winning_columns(board, in, 1);
    if (winners.empty()) break;
    play(winners.front());
  }
  return line;
}

}  // namespace connectn::puzzle
