#pragma once

#include "server/core/handling/context.hpp"

/// The `standings` message, derived from a tournament's results.
namespace connectn::server {

/// Every entrant, and every running game. The caller is charged for reading them.
proto::Standings whole_standings(Context& context, Caller caller, const Tournament& tournament,
                                 bool with_cross_table);
void reply_with_standings(Context& context, Caller caller, const Tournament& tournament,
                          bool with_cross_table = false);

/// The standings with only the best three players.
proto::Standings podium_of(Context& context, const Tournament& tournament);

/// Sends the top of the standings to the followers for whom they have changed.
void send_standings(Context& context, Tournament& tournament);

}  // namespace connectn::server
