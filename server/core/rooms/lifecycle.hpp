#pragma once

#include "server/core/handling/context.hpp"

/// How a room opens and closes, what follows from a change to it, and what happens to it with no
/// request at all.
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

/// The creator of every tournament's rooms, which count against no address.
inline const Address tournament_creator = "a tournament";

struct NewRoom {
  /// It is still waiting, and starts at once if both seats have an owner.
  Game game;
  PerSeat<std::optional<Owner>> owners;
  bool is_public = false;
  /// Whose quota of rooms it counts against.
  Address creator;
  std::optional<TournamentGame> tournament_game;
};

/// Who plays there, for the log. Both seats must be taken.
std::string players_text(const Room& room);

/// Makes a room with a new code, and nobody connected. `publish` then stores it.
Room& open_room(Context& context, NewRoom plan);

/// Stores the room as it stands, and tells nobody.
void store_room(Context& context, const Room& room);

/// Stores a change, sets the clock and the computer going as they should be, and sends the new
/// state to the room.
void publish(Context& context, Room& room, Change change, std::optional<Caller> caller = {});

/// Applies whatever has fallen due: a lapsed offer, a fallen flag, a no-show, a held clock, expiry.
void apply_due(Context& context, Room& room);

/// Withdraws the offer of a player who has left, if that can be stored. Says whether it did.
bool withdraw_lapsed_offer(Context& context, Room& room);

/// Closes a room for good, and tells whoever is still in it why.
void close_room(Context& context, Room& room, std::string_view why);

/// Ends a connection that holds no seat any more, or whose seat is being taken over.
void close_connection(Context& context, ConnectionId connection, CloseReason reason);

/// Drops a faulty room's connections and serves it no more. Its stored state stays.
void quarantine_room(Context& context, Room& room);

}  // namespace connectn::server
