#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "server/core/model/stored.hpp"
#include "server/store/tables/room_table.hpp"
#include "server/store/tables/sqlite.hpp"

namespace connectn::server {

/// The `journal` table. All the moves of a commit go into one appended row, which costs about one
/// page however many rooms they are from.
///
/// To keep it short, it is folded into the rooms' rows once it holds `fold_after` moves: a few
/// rooms with each commit, so that no commit is slow, and then the folded rows are deleted. A
/// crash in between does no harm, because a room ignores moves that it already has.
class Journal {
 public:
  Journal(sqlite::Database& database, std::size_t fold_after);

  /// Plays the journal's moves in the rooms, which must be in order of id.
  void replay_into(StartupState& open);

  /// Inside a transaction: appends the moves, and folds a little if that is due.
  void write(std::span<const StoredMove> moves, RoomTable& rooms);
  /// Notes that the transaction of the last `write` went through.
  void committed();

 private:
  /// The journal as far as `last_row`, by room, and in order within each.
  struct Contents {
    std::vector<StoredMove> moves;
    std::int64_t last_row = 0;
  };

  struct Progress {
    std::size_t stored_moves = 0;
    /// How many of `folding_.moves` are in their rooms' rows.
    std::size_t folded_moves = 0;
  };

  Contents read();
  void fold_some(RoomTable& rooms);

  sqlite::Statement append_;
  sqlite::Statement read_;
  sqlite::Statement trim_;
  std::size_t fold_after_;
  std::vector<unsigned char> row_;
  Contents folding_;
  Progress committed_;
  Progress written_;
};

}  // namespace connectn::server
