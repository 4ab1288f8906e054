#pragma once

#include "common/game/board.hpp"
#include "proto/messages/message.hpp"

namespace connectn::client {

/// The board of a recorded game after its first `ply` moves.
Board board_at(const proto::Record& record, int ply);

/// The same as a state, with the game's result if that is its last position.
proto::State state_at(const proto::Record& record, int ply);

/// Who played, or would play, the move that follows the first `ply`.
Seat mover_at(const proto::Record& record, int ply);

/// False while two people are still at it: one of them could be asking.
bool is_open_to_analysis(const proto::Record& record);

}  // namespace connectn::client
