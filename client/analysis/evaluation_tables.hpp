#pragma once

#include <span>
#include <string>

#include "client/analysis/commands.hpp"
#include "common/engine/analysis/analysis.hpp"

namespace connectn::client::analysis {

/// The board, whose turn it is, and a line with each column's evaluation.
std::string position_report(const Board& board, Seat to_move,
                            const engine::ColumnEvaluations& evaluations);

/// A line for each move, and then the moves that changed the outcome. `evaluations[i]` is for the
/// position in which move `i` was made, and is empty if that position was not analysed.
std::string game_report(const PlayedGame& game,
                        std::span<const engine::ColumnEvaluations> evaluations);

}  // namespace connectn::client::analysis
