#pragma once

#include "proto/address/invite.hpp"
#include "proto/messages/request.hpp"

namespace connectn::client {

/// The room on a server that the user has asked to enter.
struct Entry {
  proto::Server server;
  /// `Create`, `Join`, `Match`, `Watch` or `Resume`, without a token. A `Resume` that names no room
  /// asks for the latest unfinished game.
  proto::Request request;
  /// The name was given for this game, so the player is told if they get to play under another.
  bool name_is_chosen = false;
  /// A `Resume` looks only at seats on `server`. Otherwise it takes the room on any server.
  bool server_is_chosen = false;
};

}  // namespace connectn::client
