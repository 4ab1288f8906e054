#pragma once

#include "server/core/handling/context.hpp"

/// A challenge is a waiting room that only one registered player may join.
namespace connectn::server {

/// The player whom a `create` challenges, if the caller may do so. It is null for an ordinary room.
ErrorOr<PlayerRef> challenged_player(Context& context, Caller caller,
                                     const request::Create& create);

/// Tells the challenged player and the club's channel. The room has just been made and published.
void issue_challenge(Context& context, Room& room);

/// Refuses anybody but the challenged player, if the room is a challenge.
ErrorOr<void> may_accept(Context& context, Caller caller, const Room& room);

/// Closes a challenge for the player on one of its sides.
void end_challenge(Context& context, Room& room, Seat by);

bool blocks(const StoredPlayer& player, PlayerId challenger);

}  // namespace connectn::server
