#pragma once

#include "server/core/context.hpp"

/// What follows from a change to a room, and what happens to it with no request at all.
namespace connectn::server {

/// What a change did, which decides how it is stored.
enum class Change : std::uint8_t {
  /// Somebody came or went, which is not stored.
  presence,
  /// A move that did not end the game.
  move,
  ending,
  other,
};

/// Stores a change, sets the clock and the computer going as they should be, and sends the new
/// state to the room.
void publish(Context& context, Room& room, Change change, std::optional<Caller> caller = {});

/// Applies whatever has fallen due: a lapsed offer, a fallen flag, a held clock, expiry.
void settle(Context& context, Room& room);

/// Withdraws the offer of a player who has left, if that can be stored. Says whether it did.
bool withdraw_lapsed_offer(Context& context, Room& room);

/// Closes a room for good, and tells whoever is still in it why.
void close_room(Context& context, Room& room, std::string_view why);

/// Drops a faulty room's connections and serves it no more. Its stored state stays.
void set_room_aside(Context& context, Room& room);

}  // namespace connectn::server
