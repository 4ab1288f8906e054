#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/game/game_types.hpp"
#include "server/core/ids.hpp"
#include "server/core/token_hash.hpp"

/// What outlives the process, as values that pass between the core and a store.
namespace connectn::server {

/// Whom a seat belongs to. The computer has a level and no token.
struct Owner {
  std::string name;
  std::optional<TokenHash> token;
  std::optional<int> bot;

  bool operator==(const Owner&) const = default;
};

/// A move that does not end its game. These are nearly all of a server's writes, so they are
/// appended to a journal where anything else rewrites the room.
struct StoredMove {
  RoomId room = 0;
  /// The room's revision after the move.
  std::int64_t revision = 0;
  int column = 0;
  /// What the mover's clock shows after it.
  Millis time_left{};
};

struct StoredRoom {
  RoomId id = 0;
  std::string code;
  bool is_public = false;
  Address creator;
  PerSeat<std::optional<Owner>> owners;
  SavedGame game;

  /// Plays a journal entry if it is the next one. The room already holds any earlier entry.
  void catch_up(const StoredMove& move);
  /// Whether a server could have stored this: the game is legal, and its seats are taken.
  bool is_sound() const;

  bool operator==(const StoredRoom&) const = default;
};

/// A game in the archive.
struct StoredGame {
  struct Player {
    std::string name;
    /// In this room, once this game had ended.
    int wins = 0;
    std::optional<int> bot;

    bool operator==(const Player&) const = default;
  };

  std::string room;
  int number = 1;
  Shape shape;
  Seat first = Seat::x;
  /// They are legal.
  std::vector<int> moves;
  PerSeat<Player> players;
  /// Nothing if the room expired first.
  std::optional<Result> result;

  bool operator==(const StoredGame&) const = default;
};

struct ClosedRoom {
  RoomId id = 0;
  std::string code;
};

/// What one commit writes, all or nothing.
struct Changes {
  std::vector<StoredMove> moves;
  /// In order: a later version of a room replaces an earlier one.
  std::vector<StoredRoom> rooms;
  /// Games for the archive.
  std::vector<StoredGame> games;
  /// These rooms go, and with them their archived games that have no move.
  std::vector<ClosedRoom> closed;

  bool empty() const { return moves.empty() && rooms.empty() && games.empty() && closed.empty(); }
  void clear();
};

/// What a server starts from.
struct OpenRooms {
  std::vector<StoredRoom> rooms;
  /// No lower than any id that the store still mentions.
  RoomId last_id = 0;
};

}  // namespace connectn::server
