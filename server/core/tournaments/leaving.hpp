#pragma once

#include "server/core/handling/context.hpp"

/// How an entrant leaves a tournament, or is made to.
namespace connectn::server {

/// Withdraws an entrant at their own wish. `Format::withdrawal_loses` says what becomes of their
/// running game.
void leave_tournament(Context& context, Tournament& tournament, int entrant);

/// Withdraws an entrant for the organizer or the host. A game in which they have moved is lost.
void expel_entrant(Context& context, Tournament& tournament, int entrant);

/// "(removed)", or "(removed 2)" if that is taken, as clients tell entrants apart by their names.
std::string unused_hidden_name(const Tournament& tournament);

/// Replaces an entrant's name in the standings, and in the tournament's rooms and archived games.
void hide_name(Context& context, Tournament& tournament, int entrant);

}  // namespace connectn::server
