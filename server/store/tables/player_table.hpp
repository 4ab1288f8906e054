#pragma once

#include <optional>
#include <vector>

#include "server/core/model/archive_query.hpp"
#include "server/store/tables/sqlite.hpp"

namespace connectn::server {

/// The `players` table. Every query here uses an index, so none gets slow with many players.
class PlayerTable {
 public:
  explicit PlayerTable(sqlite::Database& database);

  void put(const StoredPlayer& player);
  std::optional<StoredPlayer> find(const TokenHash& key);
  StoredPlayer at(PlayerId id);
  /// These three return the players in order of id.
  std::vector<StoredPlayer> namesakes(const PlayerName& name);
  std::vector<StoredPlayer> entered_in(TournamentId tournament);
  /// The players who hold a seat in an open room, are challenged by one, or have entered a running
  /// tournament.
  std::vector<StoredPlayer> in_use();
  PlayerId last_id();

  std::vector<StoredPlayer> best(const LeaderboardQuery& query);
  /// Unlike the other calls, this visits every player. Only a new season needs it.
  void start_all_afresh();
  /// Marks as provisional a few of the players whose ratings have become so through not playing, so
  /// that `best` need not skip over them. Says whether there were any.
  bool mark_idle_as_provisional(WallTime now);

 private:
  sqlite::Database& database_;
  sqlite::Statement put_;
  sqlite::Statement by_key_;
  sqlite::Statement by_name_;
  sqlite::Statement entered_;
  sqlite::Statement established_;
  sqlite::Statement provisional_;
  sqlite::Statement mark_provisional_;
};

}  // namespace connectn::server
