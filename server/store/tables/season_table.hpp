#pragma once

#include <span>
#include <string>
#include <vector>

#include "server/core/model/stored.hpp"
#include "server/store/tables/sqlite.hpp"

namespace connectn::server {

/// The `seasons` and `season_players` tables, which hold the filed leaderboards.
class SeasonTable {
 public:
  explicit SeasonTable(sqlite::Database& database);

  /// The oldest season comes first.
  std::vector<std::string> names();
  /// The players have the names that they have today.
  std::vector<proto::RatedPlayer> best(int season, std::size_t limit);

  void file(const FiledSeason& season, std::span<const StoredPlayer> leaderboard);
  void refund(int season, const Refund& refund);
  void forget(PlayerId player);

 private:
  sqlite::Database& database_;
  sqlite::Statement best_;
};

}  // namespace connectn::server
