#pragma once

#include "common/engine/search/seeded_random.hpp"
#include "common/game/board.hpp"

namespace connectn::engine {

/// Plays like someone who has just learnt the rules: near the last piece, without a plan, and
/// noticing only some of the wins and threats on the board.
int beginners_column(const Board& board, Seat seat, SeededRandom& random);

}  // namespace connectn::engine
