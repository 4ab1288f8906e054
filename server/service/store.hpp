#pragma once

#include <chrono>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "server/core/model/archive_query.hpp"
#include "server/core/model/lookup.hpp"

namespace connectn::server {

struct StoreError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// What is stored is not what this program wrote. Trying again will not help, but other changes
/// may still work.
struct Corruption : StoreError {
  explicit Corruption(const std::string& how) : StoreError("it is damaged: " + how) {}
};

/// A P-256 key pair, in DER.
using ServerKey = std::vector<unsigned char>;

/// What makes a server the same one wherever it runs. Every copy of a database has the same.
struct ServerIdentity {
  /// The `server_id` of `welcome`.
  std::string id;
  ServerKey key;
};

/// All that the server asks of a database. Any call may throw StoreError.
class Store {
 public:
  virtual ~Store() = default;

  /// Call this once, before anything else. Every room in the result is valid. Neither this nor any
  /// other read may get slower as the archive or the number of players grows.
  virtual StartupState load() = 0;
  virtual ServerIdentity identity() = 0;

  /// Once this returns, all of the changes outlive a crash. If it throws, none was made.
  virtual void commit(const Changes& changes) = 0;
  /// Makes a write that changes nothing, to learn whether commits would work again.
  virtual void probe() = 0;
  /// Throws if what has been stored would not be found by the next start.
  virtual void verify() {}
  /// Moves what has been committed into the main file, so that a copy of that one file is whole.
  virtual void checkpoint() {}

  /// An archived game; without a number, the room's latest.
  virtual std::optional<StoredGame> find_game(const std::string& room,
                                              std::optional<int> number) = 0;
  virtual bool has_games(const std::string& room) = 0;
  virtual GamePage find_games(const GamesQuery& query) = 0;

  /// Whether an archived game or a tournament has one of these codes.
  virtual bool uses_any_code(std::span<const std::string> codes) = 0;

  /// The tournaments come oldest first, and every one is valid.
  virtual FoundTournaments find_tournaments(const TournamentKey& key) = 0;

  /// Neither finds a removed player.
  virtual std::optional<StoredPlayer> find_player(const TokenHash& key) = 0;
  virtual std::vector<StoredPlayer> find_namesakes(const PlayerName& name) = 0;
  /// A player whom an archived game names by this id.
  virtual StoredPlayer player(PlayerId id) = 0;
  /// The players who have a rated game and are not banned, in order of rating. Players with a
  /// provisional rating come after the others. A past season has those who were so when it was
  /// filed.
  virtual std::vector<proto::RatedPlayer> best_players(const LeaderboardQuery& query) = 0;

  /// Does a little of the work that time brings, such as deleting games and tournaments that ended
  /// more than `retention` ago, unless that is zero. Says whether there may be more to do.
  virtual bool tidy(WallTime now, std::chrono::days retention) = 0;
};

}  // namespace connectn::server
