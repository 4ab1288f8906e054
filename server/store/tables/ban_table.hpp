#pragma once

#include <vector>

#include "server/core/model/stored.hpp"
#include "server/store/tables/sqlite.hpp"

namespace connectn::server {

/// The `bans` table, which is small enough to be read whole.
class BanTable {
 public:
  explicit BanTable(sqlite::Database& database);

  std::vector<StoredBan> all();
  void apply(const BanChange& change);

 private:
  sqlite::Statement all_;
  sqlite::Statement put_;
  sqlite::Statement remove_;
};

}  // namespace connectn::server
