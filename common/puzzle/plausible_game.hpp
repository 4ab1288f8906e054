#pragma once

#include "common/engine/search/seeded_random.hpp"
#include "common/game/board.hpp"
#include "common/puzzle/win_prover.hpp"

namespace connectn::puzzle {

/// A game between two players who like columns that build or block lines, and who see every win of
/// up to `sight` moves, their own and the other's. It is unfinished if the prover gave up.
///
/// The computer opponent would play better, but each tuning of it would change the puzzle of the
/// day. These players go only by the rules and by proofs.
Board plausible_game(const Shape& shape, int sight, engine::SeededRandom& random,
                     WinProver& prover);

}  // namespace connectn::puzzle
