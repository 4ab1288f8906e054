#pragma once

#include <optional>

#include "common/engine/playout/playout_board.hpp"
#include "common/engine/search/seeded_random.hpp"

namespace connectn::engine {

/// Plays the game to its end, and returns the winner. Moves are random, except that both seats
/// take a win, block one, and play under a threat only when they must. So threats last until the
/// board is nearly full, and zugzwang decides a playout as it would a real game.
std::optional<Seat> play_out(PlayoutBoard& board, SeededRandom& random);

}  // namespace connectn::engine
