#pragma once

#include <span>
#include <string>

#include "common/game/board.hpp"
#include "proto/messages/message.hpp"

namespace connectn::client {

/// The board of a recorded game after its first `ply` moves.
Board board_at(const proto::Record& record, int ply);

/// The same as a state, with the game's result if that is its last position.
proto::State state_at(const proto::Record& record, int ply);

/// Who played, or would play, the move that follows the first `ply`.
Seat mover_at(const proto::Record& record, int ply);

/// The same, but for a piece that was swapped it is the seat that dropped it.
Seat dropper_at(const proto::Record& record, int ply);

/// Whether that move was given by the room's opening, and so is nobody's choice.
bool is_given(const proto::Record& record, int ply);

/// The game as it would have gone with `tried` after its first `ply` moves. They must be legal.
proto::Record variation_of(const proto::Record& record, int ply, std::span<const int> tried);

/// What to say at the end of a record that has no result.
std::string no_more_moves_text(const proto::Record& record);

/// False while two people are still at it: one of them could be asking.
bool is_open_to_analysis(const proto::Record& record);

}  // namespace connectn::client
