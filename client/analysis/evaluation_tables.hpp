#pragma once

#include <span>
#include <string>

#include "client/analysis/commands.hpp"
#include "common/engine/analysis/analysis.hpp"

namespace connectn::client::analysis {

/// The board, whose turn it is, and a line for each column.
std::string position_report(const Board& board, Seat to_move, const engine::ColumnWorths& worths);

/// A line for each move, then those that changed the outcome. `worths[i]` is for the position in
/// which move `i` was made, and is empty if that was not analysed.
std::string game_report(const PlayedGame& game, std::span<const engine::ColumnWorths> worths);

}  // namespace connectn::client::analysis
