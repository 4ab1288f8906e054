#pragma once

#include <vector>

#include "common/engine/solver/score.hpp"
#include "common/game/board.hpp"

/// The exact score of every position early in a game on the classic board, built into the program.
/// The game must not be over.
namespace connectn::engine {

/// The most pieces that a position in the table has.
int opening_depth();

/// What the table says of a position: its score, if that is there; a least score, if it has one
/// piece too many; and else only what is possible.
ScoreRange opening_score(const Board& board, Seat to_move);

/// The same for whoever plays this open column.
ScoreRange opening_score_of_column(const Board& board, Seat to_move, int column);

/// The columns with the best score, if the table has that of every column; else none.
std::vector<int> best_opening_columns(const Board& board, Seat to_move);

}  // namespace connectn::engine
