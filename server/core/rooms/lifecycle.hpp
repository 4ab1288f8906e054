#pragma once

#include "server/core/handling/context.hpp"

/// How a room opens and closes, what follows from a change to a room, and what the passing of time
/// does to one.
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
  /// The game must still be waiting. It starts at once if both seats have an owner.
  Game game;
  PerSeat<std::optional<Owner>> owners;
  bool is_public = false;
  /// The address whose limit of rooms this room counts against.
  Address creator;
  std::optional<TournamentGame> tournament_game;
  /// The player who is challenged, or null if anybody with the code may join.
  PlayerRef opponent;
};

/// Who plays in the room, for the log, such as "X is @Ada, and O is @Bo." Both seats must be taken.
std::string players_text(const Room& room);

/// Makes a room with a new code, and nobody connected. `publish` then stores the room.
Room& open_room(Context& context, NewRoom plan);

/// Stores the room as it stands, and tells nobody.
void store_room(Context& context, const Room& room);

/// Stores a change, sets the clock and the computer going as they should be, and sends the new
/// state to the room, and alerts the players who are elsewhere.
void publish(Context& context, Room& room, Change change, std::optional<Caller> caller = {});

/// Applies whatever has fallen due: a lapsed offer, a fallen flag, a no-show, a held clock, a
/// reminder, expiry.
void apply_due(Context& context, Room& room);

/// Withdraws the offer of a player who has left, unless storage is down. Says whether an offer
/// was withdrawn.
bool withdraw_lapsed_offer(Context& context, Room& room);

/// Closes a room and deletes it from the store. Whoever is still in the room is told `why`. So are
/// its players elsewhere, apart from the one `by` whom it is closed.
void close_room(Context& context, Room& room, std::string_view why, std::optional<Seat> by = {});

/// Ends a connection that holds no seat any more, or whose seat is being taken over.
void close_connection(Context& context, ConnectionId connection, CloseReason reason);

/// Drops a faulty room's connections, and serves the room no more. Its stored state stays, so the
/// room is back after a restart.
void quarantine_room(Context& context, Room& room);

}  // namespace connectn::server
