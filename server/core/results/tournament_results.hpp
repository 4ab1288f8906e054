#pragma once

#include "server/core/handling/context.hpp"

/// How games turn into a tournament's points. Each result is stored in the commit of its cause.
namespace connectn::server {

/// Notes that these entrants have a game to finish in this room.
void begin_tournament_game(World& world, Tournament& tournament, const Room& room);

/// Frees the entrants who play in this room, if any do, and counts its result. A game that has
/// none, because its room has closed, is as if it had never been paired.
void end_tournament_game(Context& context, const Room& room);

/// Pairs an entrant no more, and forfeits what remains of their round robin. In a round
/// robin, they must not be playing.
void withdraw_entrant(Context& context, Tournament& tournament, int entrant);

void store_entrant(Context& context, const Tournament& tournament, int entrant);

}  // namespace connectn::server
