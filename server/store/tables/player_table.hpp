#pragma once

#include <optional>
#include <vector>

#include "server/core/model/archive_query.hpp"
#include "server/store/tables/sqlite.hpp"

namespace connectn::server {

/// The `players` table. Nothing here scans it.
class PlayerTable {
 public:
  explicit PlayerTable(sqlite::Database& database);

  void put(const StoredPlayer& player);
  std::optional<StoredPlayer> find(const TokenHash& key);
  /// These three are in order of id.
  std::vector<StoredPlayer> namesakes(const PlayerName& name);
  std::vector<StoredPlayer> entered_in(TournamentId tournament);
  /// Those who hold a seat in an open room or have entered a running tournament.
  std::vector<StoredPlayer> in_use();
  PlayerId last_id();

  std::vector<StoredPlayer> best(const LeaderboardQuery& query);
  /// Files a few of those whom idling has made provisional with the others, so that `best` need
  /// not pass over them. Says whether it found any.
  bool refile_idle(WallTime now);

 private:
  sqlite::Database& database_;
  sqlite::Statement put_;
  sqlite::Statement by_key_;
  sqlite::Statement by_name_;
  sqlite::Statement entered_;
  sqlite::Statement established_;
  sqlite::Statement provisional_;
  sqlite::Statement refile_;
};

}  // namespace connectn::server
