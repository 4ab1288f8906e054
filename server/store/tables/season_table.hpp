#pragma once

#include <string>
#include <vector>

#include "server/core/model/archive_query.hpp"
#include "server/store/tables/sqlite.hpp"

namespace connectn::server {

/// The `seasons` and `season_players` tables, which hold the filed leaderboards.
class SeasonTable {
 public:
  explicit SeasonTable(sqlite::Database& database);

  /// The oldest season comes first.
  std::vector<std::string> names();
  /// The players have the names that they have today.
  std::vector<proto::RatedPlayer> best(const LeaderboardQuery& query);

  /// Banned players are filed too, as a ban may end. They are left out only when the season is
  /// read.
  void file(const FiledSeason& season);
  void refund(int season, const Refund& refund);
  void forget(PlayerId player);

 private:
  sqlite::Database& database_;
  sqlite::Statement best_;
};

}  // namespace connectn::server
