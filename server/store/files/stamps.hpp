#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <filesystem>
#include <random>

#include "server/store/tables/sqlite.hpp"

/// SQLite cannot tell when its database is written over, as by `cp backup.db server.db`. It goes on
/// committing to the write-ahead log, and later mixes the log's pages with those of the other file.
///
/// So every commit also writes a stamp: a number that no other commit has, beside the stamp that it
/// replaces. A checkpoint, ours or another program's, carries the latest stamp into the file. Read
/// straight from the file, past SQLite, the stamp can thus only stay or move on to a later one of
/// ours. Anything else there means that the file is not the one that the log continues.
///
/// The layouts are those of "Database File Format", in SQLite's documentation.
namespace connectn::server {

/// Whether the database's write-ahead log, if there is one, belongs to this very file. Call this
/// before the process opens the database with SQLite, as closing the file here drops SQLite's
/// locks.
bool log_continues(const std::filesystem::path& database);

/// Gives a database that has just been made, or migrated, its first stamps.
void stamp_if_new(sqlite::Database& database);
/// Gives a copy stamps of its own, so that it is never taken for the original.
void restamp(sqlite::Database& copy);

class Stamps {
 public:
  /// The descriptors are those of the database and of its log, which must continue the database.
  Stamps(sqlite::Database& database, int file, int log);

  /// Call `write` inside every transaction, and `committed` once the transaction has gone through.
  void write();
  void committed();

  /// Whether the file has stamps that it could have got from this log.
  bool file_is_ours();
  /// Whether SQLite reads back the latest commit. SQLite does not if the log's index has been
  /// written over, or if another program has put other content into the database.
  bool sqlite_sees_latest();
  /// Whether the file had the latest commit when `file_is_ours` last looked.
  bool file_has_latest() const;

 private:
  /// One of the two SQL tables for stamps. Its one row lies at the end of its one page.
  struct Table {
    std::string name;
    sqlite::Statement update;
    std::int64_t page = 0;
    std::uint64_t latest = 0;
    /// The stamp that the file was last seen to have, and then those that only the log has.
    std::deque<std::uint64_t> possible;
  };

  Table open_table(const std::string& name);
  bool follow(Table& table);

  sqlite::Database& database_;
  int file_;
  std::int64_t page_size_;
  sqlite::Statement read_;
  std::mt19937_64 random_{std::random_device()()};
  /// The two tables take turns, from one checkpoint to the next. If the file is written over just
  /// before a checkpoint, the checkpoint puts the right stamp into one table, but the other table
  /// still shows what happened.
  std::array<Table, 2> tables_;
  Table* active_ = &tables_.front();
  Table* resting_ = &tables_.back();
  std::uint64_t written_ = 0;
};

/// The place of a frame in a write-ahead log, counted from 0, and the sizes of the headers.
inline constexpr std::size_t log_header_size = 32;
inline constexpr std::size_t frame_header_size = 24;
constexpr std::int64_t frame_offset(std::int64_t frame, std::int64_t page_size) {
  return std::int64_t{log_header_size} + (frame * (std::int64_t{frame_header_size} + page_size));
}

}  // namespace connectn::server
