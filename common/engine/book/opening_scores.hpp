#pragma once

#include <vector>

#include "common/engine/solver/score.hpp"
#include "common/game/board.hpp"

/// The exact score of every position early in a game on the classic board, built into the program.
/// The game must not be over.
namespace connectn::engine {

/// The most pieces that a position in the table has.
int opening_depth();

/// The exact score of a position that is in the table, or a lower bound for a position with one
/// piece more than the table goes to. For any other position, the range of all possible scores.
ScoreRange opening_score(const Board& board, Seat to_move);

/// The same for whoever plays this open column.
ScoreRange opening_score_of_column(const Board& board, Seat to_move, int column);

/// The columns with the best score, or none unless the table has the score of every column.
std::vector<int> best_opening_columns(const Board& board, Seat to_move);

}  // namespace connectn::engine
