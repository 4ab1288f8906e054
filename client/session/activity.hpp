#pragma once

#include <optional>
#include <string>
#include <variant>

#include "client/session/local_session.hpp"
#include "client/session/over_under.hpp"
#include "client/session/seat_keeper.hpp"
#include "proto/address/invite.hpp"

namespace connectn::client {

struct OpenMenu {};

struct ListRooms {
  proto::Server server;
  bool json = false;
};

struct Replay {
  proto::Invite invite;
  /// Which of the room's games; nothing for the latest.
  std::optional<int> game;
};

/// Moves that were typed, as a game in no room.
struct ReplayPosition {
  proto::Record record;
};

struct PlayOverUnder {
  std::optional<Guess> guess;
};

/// What a command or a form asks for, and each front end carries out in its own way.
using Activity =
    std::variant<OpenMenu, Entry, LocalGame, ListRooms, Replay, ReplayPosition, PlayOverUnder>;

/// The flags that go with any command.
struct GlobalFlags {
  bool plain = false;
  /// Empty for the saved one.
  std::string theme;
  bool bell = false;
  std::string ca_file;
};

}  // namespace connectn::client
