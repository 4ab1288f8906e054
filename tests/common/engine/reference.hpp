#pragma once

#include <string>
#include <unordered_map>

#include "common/engine/analysis/analysis.hpp"
#include "common/game/board.hpp"

namespace connectn::test {

/// What the engine is held against: every move tried to the end of the game, on the rules' own
/// board. It shares no code with the engine, and only saves time by taking a win on the spot
/// and by remembering positions. One object serves one shape, with X moving first.
class Minimax {
 public:
  /// For the seat to move, in a game that nobody has won.
  int score(Board& board);
  /// For the seat that plays this open column.
  int score_of_column(Board& board, int column);
  engine::ColumnEvaluations evaluations(Board& board);

 private:
  std::unordered_map<std::string, int> known_;
};

/// The same plain search, cut off at a number of moves, so that it serves on large boards too.
class QuickWins {
 public:
  /// The columns in which the seat to move wins within `in` of its own moves.
  std::vector<int> winning_columns(Board& board, int in);

 private:
  bool column_wins(Board& board, int column, int in);
  bool wins(Board& board, int in);

  std::unordered_map<std::string, bool> known_;
};

/// The seat to move, when X has moved first.
inline Seat mover(const Board& board) { return board.ply() % 2 == 0 ? Seat::x : Seat::o; }

/// A board from its notation, which must be legal.
Board position(const std::string& text, Shape shape = {});

// These draw from RapidCheck, and so belong inside a property.

/// Random moves that do not end the game, until `empty_cells` are left or no such move is.
/// Most of them leave no win on the board either, so that the position needs thought.
Board random_game(Shape shape, int empty_cells);

/// A position that `Minimax` settles quickly, on a board up to 7 x 7, with N from 1 to 6.
Board random_small_position();

/// The same near the end of a game on a board that takes from `least_bits` to `most_bits`.
Board random_endgame(int least_bits, int most_bits);

}  // namespace connectn::test
