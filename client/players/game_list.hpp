#pragma once

#include <list>
#include <optional>
#include <string>
#include <vector>
#include "client/link/conversation.hpp"
#include "client/players/list_output.hpp"

namespace connectn::client {

/// Asks for the games of this user, or for the profile of any player.
struct ListGames {
  /// Nothing for the local games, and every server on which this user has a key or a seat.
  std::optional<proto::Server> server;
  /// The player whose profile is wanted, which needs a `server`. Nothing for this user's own games.
  std::optional<std::string> player;
  /// The most finished games to list. Open games are always listed.
  int limit = 20;
  ListOutput output;
  std::string ca_file;
};

/// A game from `LocalGames`.
struct KeptGame {
  int number = 0;
  proto::Record record;
};

/// One game in somebody's list.
struct GameSummary {
  /// In a profile, the game of a private room that is still open has no code.
  proto::Invite invite;
  /// Which of the room's games, if it is over.
  std::optional<int> game;
  Settings settings;
  proto::Players players;
  /// The side of the player whose list this is. Nothing if that is not known.
  std::optional<Seat> seat;
  Status status = Status::over;
  std::optional<Seat> turn;
  std::optional<Millis> due_in;
  /// Nothing for an open game, and for one whose room closed before the game ended.
  std::optional<proto::Ending> result;
  std::optional<std::string> ended_at;
  /// While a challenge waits: the player who is challenged. `due_in` is then the time to its
  /// expiry.
  std::optional<std::string> challenged;
  /// Is set for a game that was played without a server. Its `invite` means nothing.
  std::optional<KeptGame> local;

  bool is_my_turn() const { return seat && turn == seat; }
  bool is_challenge_to_me() const { return challenged && seat == Seat::o; }
  bool waits_for_me() const { return is_my_turn() || is_challenge_to_me(); }
  bool is_void() const { return result && result->is_void; }
  std::optional<proto::Player> opponent() const {
    if (challenged && seat == Seat::x) return proto::Player{.name = *challenged};
    return seat ? players[other(*seat)] : std::nullopt;
  }
  bool is_private() const { return !local && invite.room.empty(); }
  bool is_same_as(const GameSummary& other) const {
    if (local || other.local) return local && other.local && local->number == other.local->number;
    return invite.room == other.invite.room && game == other.game && seat == other.seat &&
           (!is_private() || ended_at == other.ended_at);
  }
};

GameSummary summary_of(const proto::Server& server, const proto::ListedRoom& room);

/// Puts first the games that wait for the player, then the other open games, and then the finished
/// ones. Among open games the nearest deadline comes first, and among finished ones the newest.
std::vector<GameSummary> in_list_order(std::vector<GameSummary> games);

/// Gathers a list of games from servers and from the kept local games. The list takes no seat, so
/// it does not disconnect a client that is playing one of the games.
class GameList {
 public:
  GameList(const Services& services, ListGames wanted);
  ~GameList();
  GameList(const GameList&) = delete;
  GameList& operator=(const GameList&) = delete;

  bool is_complete() const;
  /// The games found so far, `in_list_order`.
  std::vector<GameSummary> games() const;
  /// The rating and score of `ListGames::player`.
  const std::optional<proto::Profile>& profile() const { return profile_; }
  /// The errors of the servers whose games could not be listed.
  const std::vector<ServerError>& problems() const { return problems_; }
  /// Sentences on the keys and seats that were skipped, because their server is no longer at its
  /// address, and on local games that cannot be read.
  const std::vector<std::string>& notes() const { return notes_; }

 private:
  class Source;

  void add_local_games();
  void find_own_sources();
  Source& source_at(const proto::Server& server);
  void add(GameSummary game);

  Services services_;
  ListGames wanted_;
  std::list<Source> sources_;
  std::vector<GameSummary> games_;
  std::optional<proto::Profile> profile_;
  std::vector<ServerError> problems_;
  std::vector<std::string> notes_;
};

}  // namespace connectn::client
