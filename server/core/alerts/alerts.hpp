#pragma once

#include <string_view>

#include "server/core/handling/context.hpp"

/// Telling players of their games when they are not in the room: by an event on the connections
/// that asked for `alerts`, and by a notification on their phones. Both are effects like any other,
/// so nothing is announced before it is stored.
namespace connectn::server {

/// Updates the players' lists, and alerts them if a turn has begun or the game has ended. Call this
/// after every change to a room, as it knows what it has announced already.
void announce_change(Context& context, Room& room);

void announce_challenge(Context& context, Room& room);

/// Clients find their player's games by name, so those that stay open must hear of a new one.
void announce_new_name(Context& context, const StoredPlayer& player);

/// Tells the player to move in a slow game that their time is running out.
void remind_of_move(Context& context, Room& room);

/// Call this while the room's seats still have their holders. The player on the side of `by` has
/// closed the room, and needs no alert.
void announce_closing(Context& context, Room& room, std::string_view message,
                      std::optional<Seat> by);

/// A phone that has gone to sleep seems to hold its seat until the connection times out. So when a
/// connection is lost, and has been silent since an alert was withheld, the notification goes out
/// after all.
void notify_of_unseen_alert(Context& context, ConnectionId lost);

}  // namespace connectn::server
