#include "common/puzzle/puzzle.hpp"

#include <algorithm>
#include <utility>

#include "common/puzzle/win_prover.hpp"

namespace connectn::puzzle {

std::string describe(NoPuzzle reason, const Shape& shape) {
  const std::string board = std::to_string(shape.rows) + "x" + std::to_string(shape.cols) +
                            " with N = " + std::to_string(shape.n);
  switch (reason) {
    using enum NoPuzzle;
    case nobody_can_win: return "Nobody can win on " + board + ", so it has no puzzles.";
    case none_of_that_level:
      return "No puzzle of that level was found on " + board +
             ". Try another level or another board.";
    case none_of_any_level: return "No puzzle was found on " + board + ". Try another board.";
    case game_over: return "That position is no puzzle, as its game is over.";
    case no_win: return "That position is no puzzle, as the side to move cannot force a win.";
    case several_solutions:
      return "That position is no puzzle, as several columns win equally quickly.";
    case too_deep: return "That position is too deep to be proven quickly.";
  }
  std::unreachable();
}

PuzzleOrNone puzzle_in(const Board& board, const engine::ShouldStop& should_stop) {
  if (is_over(board)) return std::unexpected(NoPuzzle::game_over);
  engine::Effort effort(should_stop);
  effort.allow(work_for_a_position);
  WinProver prover(effort);
  const int moves_left = (board.shape().cells() - board.ply() + 1) / 2;
  for (int in = 1; in <= moves_left; ++in) {
    if (in > WinProver::most_moves) return std::unexpected(NoPuzzle::too_deep);
    const std::vector<int> winners = prover.winning_columns(board, in, 2);
    if (prover.gave_up()) return std::unexpected(NoPuzzle::too_deep);
    if (winners.size() > 1) return std::unexpected(NoPuzzle::several_solutions);
    if (!winners.empty()) return Puzzle{board.shape(), board.moves(), winners.front(), in};
  }
  return std::unexpected(NoPuzzle::no_win);
}

}  // namespace connectn::puzzle
