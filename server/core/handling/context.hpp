#pragma once

#include <expected>
#include <optional>

#include "proto/json/codec.hpp"
#include "server/core/model/effects.hpp"
#include "server/core/model/random.hpp"
#include "server/core/world/world.hpp"

namespace connectn::server {

/// The connection whose request is being handled.
struct Caller {
  ConnectionId connection;
  const proto::MaybeId& id;
};

/// A handler either sends its own reply, or changes nothing and returns the error.
using Outcome = std::expected<void, proto::Error>;

inline std::unexpected<proto::Error> refuse(proto::ErrorCode code, std::string message) {
  return std::unexpected(proto::Error{code, std::move(message)});
}

/// The latest of each kind of number. Reverting leaves them, so none is given twice.
struct Serials {
  RoomId room = 0;
  PlayerId player = 0;
  TournamentId tournament = 0;
  std::int64_t analysis = 0;
};

/// What a handler works with, and the ways in which it speaks.
struct Context {
  World& world;
  const Limits& limits;
  Random& random;
  Effects& effects;
  Serials& serials;
  /// What the store has of the players and tournaments that this input names.
  const Lookup& lookup;
  /// For rates and silence.
  TimePoint now;
  /// For clocks, claims and expiry: `now`, less all the time in which nothing could be stored.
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
  /// Nobody, for a guest.
  const PlayerRef& player_of(Caller caller) const {
    return world.sessions()[caller.connection].identity.player;
  }
  proto::RoomView view_of(const Room& room) const;

  void reply(Caller caller, const proto::Message& message);
  Line state_line(const Room& room);
  /// Sends a line to everybody in a room: as the reply to `caller`, as an event to the rest.
  void tell_room(const Room& room, Line line, std::optional<Caller> caller = {});
};

}  // namespace connectn::server
