#include "server/store/sqlite_store.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "server/store/archive.hpp"
#include "server/store/ban_table.hpp"
#include "server/store/database_file.hpp"
#include "server/store/file_watch.hpp"
#include "server/store/journal.hpp"
#include "server/store/player_table.hpp"
#include "server/store/room_table.hpp"
#include "server/store/schema.hpp"
#include "server/store/tournament_table.hpp"

namespace connectn::server {
namespace {

/// Checking a larger file whole would make start-up follow the archive.
constexpr std::uintmax_t largest_checked_whole = 4 << 20;

void check_integrity(sqlite::Database& database, bool whole) {
  const auto check = [&](std::string_view pragma) {
    const std::string verdict = database.text(std::string(pragma));
    if (verdict != "ok") throw Corruption(verdict.substr(verdict.find('\n') + 1));
  };
  if (whole) return check("PRAGMA quick_check(1)");
  check("PRAGMA quick_check(rooms)");
  check("PRAGMA quick_check(journal)");
  database.number("SELECT max(id) FROM games");
}

sqlite::Database open_database(const std::optional<DatabaseFile>& file, Sync sync) {
  sqlite::Database database(file ? file->path().string() : ":memory:");
  // The wait is for a backup tool's passing lock. Temporary files would need descriptors.
  database.execute(
      fmt::format("PRAGMA busy_timeout = 100; PRAGMA temp_store = MEMORY; PRAGMA synchronous = {};"
                  "PRAGMA secure_delete = FAST; PRAGMA journal_size_limit = 8388608",
                  sync == Sync::full ? "FULL" : "NORMAL"));
  refuse_if_newer(database.number("PRAGMA user_version"));
  if (file) check_integrity(database, file->size() <= largest_checked_whole);
  // Before WAL is on, so that a new file's own header says whose it is.
  migrate(database);
  return database;
}

/// The players must be in order of id.
void check_soundness(const OpenRooms& open) {
  const auto is_known = [&](const std::optional<PlayerId>& player) {
    return !player || std::ranges::binary_search(open.players, *player, {}, &StoredPlayer::id);
  };
  for (const StoredRoom& room : open.rooms) {
    const auto& [x, o] = room.owners;
    if (!room.is_sound() || !is_known(x->player) || (o && !is_known(o->player))) {
      throw Corruption(fmt::format("room {} breaks the rules", room.code));
    }
  }
  for (const WholeTournament& tournament : open.tournaments) {
    if (!tournament.is_sound() ||
        !std::ranges::all_of(tournament.entrants, is_known, &StoredEntrant::player)) {
      throw Corruption(fmt::format("tournament {} breaks the rules", tournament.head.code));
    }
  }
}

class SqliteStore final : public Store {
 public:
  explicit SqliteStore(const SqliteOptions& options)
      : file_(options.path == ":memory:" ? std::nullopt
                                         : std::make_optional<DatabaseFile>(options.path)),
        database_(open_database(file_, options.sync)),
        begin_(database_, "BEGIN IMMEDIATE"),
        commit_(database_, "COMMIT"),
        rooms_(database_),
        journal_(database_, options.fold_after),
        archive_(database_),
        players_(database_),
        bans_(database_),
        tournaments_(database_) {}

  /// A checkpoint would write the log into a file that is no longer this database.
  ~SqliteStore() override {
    if (watch_ && watch_->check().change == FileWatch::Change::other)
      database_.checkpoint_on_close(false);
  }

  OpenRooms load() override {
    OpenRooms open{.rooms = rooms_.all(),
                   .players = players_.in_use(),
                   .last_player_id = players_.last_id(),
                   .bans = bans_.all(),
                   .tournaments = tournaments_.all(),
                   .last_tournament_id = tournaments_.last_id()};
    if (!open.rooms.empty()) open.last_id = open.rooms.back().id;
    journal_.replay_into(open);
    check_soundness(open);
    adopt_file();
    return open;
  }

  void commit(const Changes& changes) override {
    transaction([&] {
      for (const StoredRoom& room : changes.rooms) rooms_.put(room);
      for (const StoredGame& game : changes.games) archive_.add(game);
      for (const ClosedRoom& room : changes.closed) {
        rooms_.remove(room.id);
        archive_.remove_games_without_moves(room.code);
      }
      for (const StoredPlayer& player : changes.players) {
        players_.put(player);
        if (player.removed) archive_.forget(player.id);
      }
      for (const BanChange& change : changes.bans) bans_.apply(change);
      tournaments_.apply(changes);
      journal_.write(changes.moves, rooms_);
    });
    journal_.committed();
  }

  /// Larger than a usual commit, so that clocks do not go on while moves would still fail.
  void probe() override {
    transaction([&] {
      database_.execute("DELETE FROM probe; INSERT INTO probe VALUES (randomblob(32768))");
    });
  }

  void verify() override {
    if (!watch_) return;
    const auto [change, sentence] = watch_->check();
    if (change == FileWatch::Change::none) return;
    if (change == FileWatch::Change::log_removed) {
      // The log is still open here, so what only it holds can be saved.
      database_.execute_if_possible("PRAGMA wal_checkpoint(FULL)");
      watch_->remember();
    }
    throw StoreError(sentence);
  }

  std::optional<StoredGame> find_game(const std::string& room, std::optional<int> number) override {
    return archive_.find(room, number);
  }

  bool has_games(const std::string& room) override { return archive_.has(room); }
  GamePage find_games(const GamesQuery& query) override { return archive_.page(query); }

  std::optional<StoredPlayer> find_player(const TokenHash& key) override {
    return players_.find(key);
  }
  std::optional<StoredPlayer> find_player(const PlayerName& name) override {
    return players_.find(name);
  }
  std::vector<StoredPlayer> best_players(const LeaderboardQuery& query) override {
    return players_.best(query);
  }

  bool tidy(WallTime now, std::chrono::days keep) override {
    bool found = false;
    transaction([&] {
      found = players_.refile_idle(now) ||
              (keep != std::chrono::days::zero() && archive_.prune(now - keep));
    });
    return found;
  }

 private:
  /// The file has passed every check, so from here on it may be changed.
  void adopt_file() {
    if (!file_) return;
    file_->make_private();
    if (database_.text("PRAGMA journal_mode = WAL") != "wal") {
      throw StoreError("its file system does not support SQLite's write-ahead log");
    }
    database_.checkpoint_on_close(true);
    // The first read makes the log.
    database_.number("PRAGMA user_version");
    watch_.emplace(file_->path());
  }

  template <typename Work>
  void transaction(Work work) {
    verify();
    try {
      attempt_twice(work);
    } catch (...) {
      if (watch_) watch_->remember();
      throw;
    }
    if (watch_) watch_->remember();
  }

  template <typename Work>
  void attempt_twice(Work& work) {
    try {
      return attempt(work);
    } catch (const Corruption&) {
      throw;
    } catch (const StoreError&) {
      make_space();
    }
    try {
      attempt(work);
    } catch (const StoreError&) {
      overwrite_failed_commit();
      throw;
    }
  }

  /// Often it is only the log that cannot grow. A checkpoint lets it start from the top again.
  void make_space() { database_.execute_if_possible("PRAGMA wal_checkpoint(PASSIVE)"); }

  /// A commit whose fsync failed is whole in the log, and recovery would bring it back. The next
  /// one is written over it, which does the job even if its own fsync fails too.
  void overwrite_failed_commit() {
    database_.execute_if_possible("REPLACE INTO probe (rowid, filler) VALUES (0, randomblob(8))");
  }

  template <typename Work>
  void attempt(Work& work) {
    try {
      begin_.run();
      work();
      commit_.run();
    } catch (...) {
      database_.roll_back();
      throw;
    }
  }

  std::optional<DatabaseFile> file_;
  std::optional<FileWatch> watch_;
  sqlite::Database database_;
  sqlite::Statement begin_;
  sqlite::Statement commit_;
  RoomTable rooms_;
  Journal journal_;
  Archive archive_;
  PlayerTable players_;
  BanTable bans_;
  TournamentTable tournaments_;
};

}  // namespace

std::unique_ptr<Store> open_sqlite_store(const SqliteOptions& options) {
  return std::make_unique<SqliteStore>(options);
}

}  // namespace connectn::server
