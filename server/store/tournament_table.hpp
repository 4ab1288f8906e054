#pragma once

#include <vector>

#include "server/core/stored.hpp"
#include "server/store/sqlite.hpp"

namespace connectn::server {

/// The `tournaments` table, with `entrants` and `results`. They are read only at the start.
class TournamentTable {
 public:
  explicit TournamentTable(sqlite::Database& database);

  /// In order of id.
  std::vector<WholeTournament> all();
  /// No lower than any id that a room or an archived game still mentions.
  TournamentId last_id();
  void apply(const Changes& changes);

 private:
  void put(const StoredTournament& tournament);

  sqlite::Database& database_;
  sqlite::Statement put_;
  sqlite::Statement put_entrant_;
  sqlite::Statement add_result_;
};

}  // namespace connectn::server
