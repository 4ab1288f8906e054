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
/// What the archive calls a player who has been removed.
inline constexpr std::string_view removed_name = "(removed)";

/// What the server adds to a game's result.
struct GameEnd {
  /// When the game ended, in whole seconds.
  WallTime at;
  std::optional<proto::RatingChanges> ratings;
  /// The host has declared the game void, and `ratings` have been given back.
  bool is_void = false;

  std::optional<proto::RatingChanges> ratings_that_stand() const {
    return is_void ? std::nullopt : ratings;
  }
  bool operator==(const GameEnd&) const = default;
};

/// A move that does not end its game. Such moves are nearly all of a server's writes, so they are
/// appended to a journal. Any other change rewrites the room's row.
struct StoredMove {
  RoomId room = 0;
  /// The room's revision after the move.
  std::int64_t revision = 0;
  int column = 0;
  /// What the mover's clock shows after the move.
  Millis time_left{};
};

/// What makes a waiting room a challenge.
struct StoredChallenge {
  PlayerId opponent = 0;
  WallTime expires_at;

  bool operator==(const StoredChallenge&) const = default;
};

struct StoredRoom {
  RoomId id = 0;
  std::string code;
  bool is_public = false;
  Address creator;
  PerSeat<std::optional<Owner>> owners;
  SavedGame game;
  std::optional<GameEnd> end;
  /// In a slow game, the moment at which the player to move had the `time_left` that `game` gives.
  std::optional<WallTime> time_left_at;
  std::optional<TournamentGame> tournament_game;
  /// Only a slow game's chat is stored, as its players are seldom there at the same time.
  std::vector<proto::Chat> chat;
  std::optional<StoredChallenge> challenge;

  /// Plays a move from the journal if it is the room's next. The room already holds any earlier
  /// move.
  void replay(const StoredMove& move);
  /// Whether a server could have stored this: the game is legal, and its seats are taken.
  bool is_valid() const;

  bool operator==(const StoredRoom&) const = default;
};

/// A game in the archive.
struct StoredGame {
  struct Player {
    std::string name;
    /// The games that the player had won in this room, once this game had ended.
    int wins = 0;
    std::optional<int> bot;
    std::optional<PlayerId> id;

    bool operator==(const Player&) const = default;
  };

  std::string room;
  int number = 1;
  Settings settings;
  Seat first = Seat::x;
  /// The store has checked that the moves are legal.
  std::vector<int> moves;
  PerSeat<Player> players;
  /// There is no result if the room closed before the game ended.
  std::optional<Result> result;
  bool swapped = false;
  GameEnd end;
  std::optional<TournamentId> tournament;
  /// The cells follow from the moves, but are stored so that listing games need not replay them.
  std::vector<Cell> winning_cells;
  /// How many seasons had been filed when the game ended.
  int season = 0;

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

/// What a game added to a player's record, and what making the game void takes away again.
struct Refund {
  PlayerId player = 0;
  int rating = 0;
  int wins = 0;
  int draws = 0;
  int losses = 0;
};

struct VoidedGame {
  std::string room;
  int number = 1;
  int season = 0;
  /// The refunds to the filed leaderboard of a past season. Those of the present season are made to
  /// the players themselves.
  std::vector<Refund> refunds;
};

/// The player's archived games that show `old_name` get the name that the player has now.
struct RenamedPlayer {
  PlayerId player = 0;
  std::string old_name;
};

/// Files the leaderboard as it is at `ended_at`, and then starts every rating afresh.
struct FiledSeason {
  /// Seasons are numbered from 0.
  int number = 0;
  std::string name;
  WallTime ended_at;
};

/// What one commit writes, all or nothing.
struct Changes {
  std::vector<StoredMove> moves;
  /// The rooms are in order: a later version of a room replaces an earlier one.
  std::vector<StoredRoom> rooms;
  /// Games for the archive.
  std::vector<StoredGame> games;
  /// These rooms are deleted, along with their archived games that have no move and count for
  /// nothing.
  std::vector<ClosedRoom> closed;
  /// The players are in order too. A removed player's name is erased from their archived games.
  std::vector<StoredPlayer> players;
  std::vector<BanChange> bans;
  /// The tournaments and entrants are in order too.
  std::vector<StoredTournament> tournaments;
  std::vector<StoredEntrant> entrants;
  std::vector<StoredResult> results;
  /// These are applied after `games`.
  std::vector<HiddenName> hidden_names;
  /// These tournaments are deleted with their entrants and results. Their games stay in the
  /// archive.
  std::vector<TournamentId> deleted_tournaments;
  std::vector<VoidedGame> voided;
  /// These are applied after `players`.
  std::vector<RenamedPlayer> renamed;
  /// A season is filed in a commit that changes no player.
  std::optional<FiledSeason> filed_season;

  bool empty() const {
    return moves.empty() && rooms.empty() && games.empty() && closed.empty() && players.empty() &&
           bans.empty() && tournaments.empty() && entrants.empty() && results.empty() &&
           hidden_names.empty() && deleted_tournaments.empty() && voided.empty() &&
           renamed.empty() && !filed_season;
  }
  void clear();
};

/// All that a server reads from the store when it starts.
struct StartupState {
  std::vector<StoredRoom> rooms;
  /// This and the other last ids are no lower than any id that the store still mentions.
  RoomId last_id = 0;
  /// The players who hold a seat in one of the rooms, are challenged by one, or have entered one of
  /// the tournaments.
  std::vector<StoredPlayer> players;
  PlayerId last_player_id = 0;
  std::vector<StoredBan> bans;
  /// The tournaments that are running. Any other is read when a request names it.
  std::vector<WholeTournament> tournaments;
  TournamentId last_tournament_id = 0;
  /// The names of the past seasons, the oldest first.
  std::vector<std::string> seasons;
};

}  // namespace connectn::server
