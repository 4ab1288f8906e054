#pragma once

#include <optional>

#include "proto/json/codec.hpp"
#include "server/core/model/effects.hpp"
#include "server/core/model/error_or.hpp"
#include "server/core/model/random.hpp"
#include "server/core/world/world.hpp"

namespace connectn::server {

namespace request = proto::request;

/// The connection whose request is being handled.
struct Caller {
  ConnectionId connection;
  const proto::MaybeId& id;
};

/// The last id of each kind that was given out. Reverting leaves these, so no id is given twice.
struct Serials {
  RoomId room = 0;
  PlayerId player = 0;
  TournamentId tournament = 0;
  std::int64_t analysis = 0;
};

/// What a handler works with, and its ways of sending messages.
struct Context {
  World& world;
  const Limits& limits;
  Random& random;
  Effects& effects;
  Serials& serials;
  /// What the store has of the players and tournaments that this input names.
  const Lookup& lookup;
  /// The real time, for rate limits and silence.
  TimePoint now;
  /// The time for clocks, claims and expiry: `now`, less every span in which storage failed or the
  /// server was stalled.
  TimePoint game_time;
  WallTime wall_time;
  bool clocks_paused;
  /// Nothing can be stored, so whatever falls due has to wait.
  bool read_only;

  Location location_of(Caller caller) const { return world.sessions()[caller.connection].location; }
  const AddressQuota& quota_of(Caller caller) const {
    return world.sessions()[caller.connection].quota->second;
  }
  const Address& address_of(ConnectionId id) const { return world.sessions()[id].quota->first; }
  /// The player who has logged in on the connection, or null for a guest.
  const PlayerRef& player_of(Caller caller) const {
    return world.sessions()[caller.connection].identity.player;
  }
  proto::RoomView view_of(const Room& room) const;
  /// The room as a row of the list of whoever has, or is challenged to take, this seat.
  proto::ListedRoom own_row(const Room& room, Seat seat) const {
    return proto::make_own_room(room.game(), view_of(room), seat, game_time);
  }
  /// A code for a room or a tournament, which nothing in memory has. The commit checks the store.
  std::string new_code();

  void reply(Caller caller, const proto::Message& message);
  /// Keeps the place of a reply that is read from the archive once the turn has been stored. It
  /// cannot fail, and has a handler's result so that a handler can end with it.
  ErrorOr<void> read_later(Caller caller, ArchiveQuery query);
  Line state_line(const Room& room);
  /// Sends a line to everybody in a room: as the reply to `caller`, as an event to the rest.
  void tell_room(const Room& room, Line line, std::optional<Caller> caller = {});
};

}  // namespace connectn::server
