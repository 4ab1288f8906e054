#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "server/core/stored.hpp"
#include "server/store/sqlite.hpp"

namespace connectn::server {

/// The `games` table: games that are no longer played. Nothing here scans it.
class Archive {
 public:
  explicit Archive(sqlite::Database& database);

  void add(const StoredGame& game);
  std::optional<StoredGame> find(const std::string& room, std::optional<int> number);
  bool has(const std::string& room) { return has_.query(room).next(); }
  void remove_games_without_moves(const std::string& room) { remove_empty_.run(room); }
  /// Looks at the oldest few games only, so that one call never stalls the loop.
  bool prune(std::chrono::days age);

 private:
  sqlite::Database& database_;
  sqlite::Statement add_;
  sqlite::Statement find_;
  sqlite::Statement has_;
  sqlite::Statement remove_empty_;
  sqlite::Statement prune_;
};

}  // namespace connectn::server
