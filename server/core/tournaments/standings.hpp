#pragma once

#include "server/core/handling/context.hpp"

/// The `standings` message, derived from a tournament's results.
namespace connectn::server {

/// Replies with the whole standings: every entrant, and every running game.
void reply_with_standings(Context& context, Caller caller, const Tournament& tournament);

/// Sends the top of the standings to the followers for whom they have changed.
void send_standings(Context& context, Tournament& tournament);

}  // namespace connectn::server
