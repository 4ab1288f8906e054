#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/game/game_types.hpp"
#include "proto/messages/message.hpp"
#include "server/core/model/ids.hpp"
#include "server/core/model/stored_player.hpp"
#include "server/core/model/stored_tournament.hpp"
#include "server/core/model/token_hash.hpp"

/// What outlives the process, as values that pass between the core and a store.
namespace connectn::server {

/// Whom a seat belongs to. The computer has a level and no token.
struct Owner {
  std::string name;
  std::optional<TokenHash> token;
  std::optional<int> bot;
  std::optional<PlayerId> player;

  bool operator==(const Owner&) const = default;
};

inline constexpr std::string_view computer_name = "Computer";
/// For guests who give no name.
inline constexpr PerSeat<std::string_view> unnamed{"Player 1", "Player 2"};
/// What the archive calls a player whom the host has removed.
inline constexpr std::string_view removed_name = "(removed)";

/// What the server adds to a game's result.
struct GameEnd {
  /// In whole seconds.
  WallTime at;
  std::optional<proto::RatingChanges> ratings;

  bool operator==(const GameEnd&) const = default;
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
  std::optional<GameEnd> end;
  /// With days for each move: when the player to move had their `time_left`.
  std::optional<WallTime> time_left_at;
  std::optional<TournamentGame> tournament_game;
  /// Only a slow game's chat is stored, as its players are seldom there at the same time.
  std::vector<proto::Chat> chat;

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
    std::optional<PlayerId> id;

    bool operator==(const Player&) const = default;
  };

  std::string room;
  int number = 1;
  Settings settings;
  Seat first = Seat::x;
  /// They are legal.
  std::vector<int> moves;
  PerSeat<Player> players;
  /// Nothing if the room expired first.
  std::optional<Result> result;
  bool swapped = false;
  GameEnd end;
  std::optional<TournamentId> tournament;
  /// They follow from the moves, and are stored so that listing games replays none.
  std::vector<Cell> winning_cells;

  bool operator==(const StoredGame&) const = default;
};

struct ClosedRoom {
  RoomId id = 0;
  std::string code;
};

struct StoredBan {
  /// An address, or `@` and a player's name.
  std::string target;
  std::optional<WallTime> until;
  std::string why;

  bool has_ended(WallTime now) const { return until && *until <= now; }
  bool operator==(const StoredBan&) const = default;
};

struct BanChange {
  StoredBan ban;
  bool lifted = false;
};

/// What one commit writes, all or nothing.
struct Changes {
  std::vector<StoredMove> moves;
  /// In order: a later version of a room replaces an earlier one.
  std::vector<StoredRoom> rooms;
  /// Games for the archive.
  std::vector<StoredGame> games;
  /// These rooms go, and with them their archived games that have no move and count for nothing.
  std::vector<ClosedRoom> closed;
  /// In order too. A removed player's name goes from their archived games.
  std::vector<StoredPlayer> players;
  std::vector<BanChange> bans;
  /// These two in order too.
  std::vector<StoredTournament> tournaments;
  std::vector<StoredEntrant> entrants;
  std::vector<StoredResult> results;
  /// With their entrants and results. Their games stay in the archive.
  std::vector<TournamentId> deleted_tournaments;

  bool empty() const {
    return moves.empty() && rooms.empty() && games.empty() && closed.empty() && players.empty() &&
           bans.empty() && tournaments.empty() && entrants.empty() && results.empty() &&
           deleted_tournaments.empty();
  }
  void clear();
};

/// What a server starts from.
struct OpenRooms {
  std::vector<StoredRoom> rooms;
  /// No lower than any id that the store still mentions.
  RoomId last_id = 0;
  /// Those who hold a seat in the rooms, or have entered one of the tournaments.
  std::vector<StoredPlayer> players;
  PlayerId last_player_id = 0;
  std::vector<StoredBan> bans;
  /// Those that are running. Any other is read when a request names it.
  std::vector<WholeTournament> tournaments;
  TournamentId last_tournament_id = 0;
};

}  // namespace connectn::server
