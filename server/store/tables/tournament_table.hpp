#pragma once

#include <string>
#include <vector>

#include "server/core/model/lookup.hpp"
#include "server/core/model/stored.hpp"
#include "server/store/tables/sqlite.hpp"

namespace connectn::server {

/// A line of `admin tournaments`.
struct TournamentSummary {
  StoredTournament head;
  int entrants = 0;
  int results = 0;

  bool operator==(const TournamentSummary&) const = default;
};

/// The `tournaments` table, with `entrants` and `results`. Only `list` scans the table, so a
/// running server must not call `list` from its loop.
class TournamentTable {
 public:
  explicit TournamentTable(sqlite::Database& database);

  /// `running`, `find` and `list` give their tournaments in order of id.
  std::vector<WholeTournament> running();
  std::vector<WholeTournament> find(const TournamentKey& key);
  std::vector<TournamentSummary> list();

  bool has(const std::string& code) { return by_code_.query(code).next(); }
  /// The highest id in use, counting those of deleted tournaments that a room or an archived game
  /// still mentions.
  TournamentId last_id();
  void apply(const Changes& changes);
  /// Deletes one tournament that was over before that moment, and says whether there was one.
  bool prune(WallTime ended_before);

 private:
  std::vector<WholeTournament> read_whole(sqlite::Rows heads);
  void put(const StoredTournament& tournament);
  void remove(TournamentId id);

  sqlite::Database& database_;
  sqlite::Statement by_code_;
  sqlite::Statement by_organizer_;
  sqlite::Statement by_entrant_;
  sqlite::Statement entrants_;
  sqlite::Statement results_;
  sqlite::Statement put_;
  sqlite::Statement put_entrant_;
  sqlite::Statement add_result_;
};

}  // namespace connectn::server
