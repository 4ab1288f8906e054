#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>

#include "server/core/model/archive_query.hpp"
#include "server/store/tables/sqlite.hpp"

namespace connectn::server {

/// The `games` table: games that are no longer played. Nothing here scans it.
class Archive {
 public:
  explicit Archive(sqlite::Database& database);

  void add(const StoredGame& game);
  std::optional<StoredGame> find(const std::string& room, std::optional<int> number);
  GamePage page(const GamesQuery& query);
  bool has(const std::string& room) { return has_.query(room).next(); }
  void remove_games_without_moves(const std::string& room) { remove_empty_.run(room); }
  /// The player's games stay, for their opponents, without the name.
  void forget(PlayerId player);
  /// Looks at the oldest few games only, so that one call never stalls the loop.
  bool prune(WallTime ended_before);

  /// Every game, oldest first. This does scan, so it is not for a running server's loop.
  static void for_each(sqlite::Database& database, const std::function<void(StoredGame)>& visit);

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
