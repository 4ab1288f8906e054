#pragma once

#include <optional>
#include <vector>

#include "server/core/model/stored.hpp"
#include "server/store/tables/sqlite.hpp"

namespace connectn::server {

/// The `rooms` table, which holds the open rooms. A room's latest moves may be only in the journal.
class RoomTable {
 public:
  explicit RoomTable(sqlite::Database& database);

  /// Every room, in order of id.
  std::vector<StoredRoom> all();
  std::optional<StoredRoom> find(RoomId id);
  void put(const StoredRoom& room);
  void remove(RoomId id) { remove_.run(id); }

 private:
  sqlite::Statement all_;
  sqlite::Statement find_;
  sqlite::Statement put_;
  sqlite::Statement remove_;
};

}  // namespace connectn::server
