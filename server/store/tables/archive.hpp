#pragma once

#include <optional>
#include <string>

#include "server/core/model/archive_query.hpp"
#include "server/store/tables/sqlite.hpp"

namespace connectn::server {

/// The `games` table, which holds the games that are no longer played. Only `for_each` scans the
/// table, so every other call is quick enough for the server's loop.
class Archive {
 public:
  explicit Archive(sqlite::Database& database);

  void add(const StoredGame& game);
  std::optional<StoredGame> find(const std::string& room, std::optional<int> number);
  GamePage page(const GamesQuery& query);
  bool has(const std::string& room) { return has_.query(room).next(); }
  void remove_games_without_moves(const std::string& room) { remove_empty_.run(room); }
  /// Takes a player's name out of their games. The games stay, for the opponents' sake.
  void forget(PlayerId player);
  void rename(const RenamedPlayer& renamed);
  void make_void(const VoidedGame& game);
  void hide(const HiddenName& hidden);
  /// Deletes games that ended before that moment, and says whether there were any. One call looks
  /// at the oldest few games only, so that it never stalls the loop.
  bool prune(WallTime ended_before);

  /// Visits every game, oldest first.
  static void for_each(sqlite::Database& database, const GameVisitor& visit);

 private:
  sqlite::Database& database_;
  sqlite::Statement add_;
  sqlite::Statement find_;
  sqlite::Statement own_page_;
  sqlite::Statement public_page_;
  sqlite::Statement tournament_page_;
  sqlite::Statement has_;
  sqlite::Statement remove_empty_;
  sqlite::Statement prune_;
};

}  // namespace connectn::server
