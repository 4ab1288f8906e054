#pragma once

#include <vector>

#include "server/core/model/stored.hpp"
#include "server/store/tables/sqlite.hpp"

namespace connectn::server {

/// The `bans` table, which is small enough to be read whole.
class BanTable {
 public:
  /// A condition for a query of `players`, whose parameter ?1 is the present moment.
  static constexpr const char* player_is_not_banned =
      "NOT EXISTS (SELECT 1 FROM bans WHERE target = '@' || name AND (until IS NULL OR until > "
      "?1))";

  explicit BanTable(sqlite::Database& database);

  std::vector<StoredBan> all();
  void apply(const BanChange& change);

 private:
  sqlite::Statement all_;
  sqlite::Statement put_;
  sqlite::Statement remove_;
};

}  // namespace connectn::server
