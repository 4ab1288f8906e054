#include "server/store/sqlite_store.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "server/store/files/database_file.hpp"
#include "server/store/files/file_watch.hpp"
#include "server/store/files/files.hpp"
#include "server/store/opening.hpp"
#include "server/store/tables/archive.hpp"
#include "server/store/tables/ban_table.hpp"
#include "server/store/tables/identity.hpp"
#include "server/store/tables/journal.hpp"
#include "server/store/tables/player_table.hpp"
#include "server/store/tables/room_table.hpp"
#include "server/store/tables/season_table.hpp"
#include "server/store/tables/tournament_table.hpp"

namespace connectn::server {
namespace {

/// The log gets a checkpoint when it is this long, however recent the last one was.
constexpr int longest_log_in_frames = 1000;

/// The players must be in order of id.
bool is_among(const std::vector<StoredPlayer>& players, const std::optional<PlayerId>& player) {
  return !player || std::ranges::binary_search(players, *player, {}, &StoredPlayer::id);
}

void check_validity(const StoredRoom& room, const std::vector<StoredPlayer>& players) {
  const auto& [x, o] = room.owners;
  if (!room.is_valid() || !is_among(players, x->player) || (o && !is_among(players, o->player)) ||
      (room.challenge && !is_among(players, room.challenge->opponent))) {
    throw Corruption(fmt::format("room {} breaks the rules", room.code));
  }
}

void check_validity(const WholeTournament& tournament, const std::vector<StoredPlayer>& players) {
  const auto is_known = [&](const StoredEntrant& it) { return is_among(players, it.player); };
  if (!tournament.is_valid() || !std::ranges::all_of(tournament.entrants, is_known)) {
    throw Corruption(fmt::format("tournament {} breaks the rules", tournament.head.code));
  }
}

std::optional<DatabaseFile> claim_file(const std::string& path) {
  if (path == ":memory:") return std::nullopt;
  refuse_orphaned_log(path);
  return std::make_optional<DatabaseFile>(path);
}

class SqliteStore final : public Store {
 public:
  explicit SqliteStore(const SqliteOptions& options)
      : file_(claim_file(options.path)),
        database_(open_database(file_, options.sync)),
        journal_(database_, options.fold_after) {}

  ~SqliteStore() override {
    try {
      if (watch_) checkpoint();
    } catch (const std::exception&) {
      // Closing would write the log into a file that is no longer this database.
      database_.checkpoint_on_close(false);
    }
  }

  StartupState load() override {
    StartupState open{.rooms = rooms_.all(),
                      .players = players_.in_use(),
                      .last_player_id = players_.last_id(),
                      .bans = bans_.all(),
                      .tournaments = tournaments_.running(),
                      .last_tournament_id = tournaments_.last_id(),
                      .seasons = seasons_.names()};
    if (!open.rooms.empty()) open.last_id = open.rooms.back().id;
    journal_.replay_into(open);
    for (const StoredRoom& room : open.rooms) check_validity(room, open.players);
    for (const WholeTournament& whole : open.tournaments) check_validity(whole, open.players);
    adopt_file();
    return open;
  }

  ServerIdentity identity() override {
    const ServerKey key = read_server_key(database_).value();
    return {server_id_of(key), key};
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
        if (!player.removed) continue;
        archive_.forget(player.id);
        seasons_.forget(player.id);
      }
      apply_repairs(changes);
      for (const HiddenName& hidden : changes.hidden_names) archive_.hide(hidden);
      for (const BanChange& change : changes.bans) bans_.apply(change);
      tournaments_.apply(changes);
      journal_.write(changes.moves, rooms_);
    });
    journal_.committed();
  }

  /// The probe is larger than a usual commit, so that clocks do not resume while moves would still
  /// fail.
  void probe() override {
    transaction([&] {
      database_.execute("DELETE FROM probe; INSERT INTO probe VALUES (randomblob(32768))");
    });
  }

  void verify() override { check_files(); }

  void checkpoint() override {
    check_files();
    copy_log_into_file();
  }

  std::optional<StoredGame> find_game(const std::string& room, std::optional<int> number) override {
    check_content();
    return archive_.find(room, number);
  }

  bool has_games(const std::string& room) override {
    check_content();
    return archive_.has(room);
  }

  GamePage find_games(const GamesQuery& query) override {
    check_content();
    return archive_.page(query);
  }

  bool uses_any_code(std::span<const std::string> codes) override {
    check_content();
    return std::ranges::any_of(codes, [this](const std::string& code) {
      return archive_.has(code) || tournaments_.has(code);
    });
  }

  FoundTournaments find_tournaments(const TournamentKey& key) override {
    check_content();
    FoundTournaments found{tournaments_.find(key)};
    for (const WholeTournament& tournament : found.tournaments) {
      const std::vector<StoredPlayer> players = players_.entered_in(tournament.head.id);
      check_validity(tournament, players);
      found.players.insert(found.players.end(), players.begin(), players.end());
    }
    return found;
  }

  std::optional<StoredPlayer> find_player(const TokenHash& key) override {
    check_content();
    return players_.find(key);
  }

  std::vector<StoredPlayer> find_namesakes(const PlayerName& name) override {
    check_content();
    return players_.namesakes(name);
  }

  StoredPlayer player(PlayerId id) override {
    check_content();
    return players_.at(id);
  }

  std::vector<proto::RatedPlayer> best_players(const LeaderboardQuery& query) override {
    check_content();
    if (query.season) return seasons_.best(query);
    std::vector<proto::RatedPlayer> best;
    for (const StoredPlayer& player : players_.best(query))
      best.push_back(player.shown_at(query.now));
    return best;
  }

  bool tidy(WallTime now, std::chrono::days retention) override {
    bool found = false;
    transaction([&] {
      found = players_.mark_idle_as_provisional(now) ||
              (retention != std::chrono::days::zero() &&
               (archive_.prune(now - retention) || tournaments_.prune(now - retention)));
    });
    return found;
  }

 private:
  void apply_repairs(const Changes& changes) {
    for (const RenamedPlayer& renamed : changes.renamed) archive_.rename(renamed);
    for (const VoidedGame& game : changes.voided) {
      archive_.make_void(game);
      for (const Refund& refund : game.refunds) seasons_.refund(game.season, refund);
    }
    if (const auto& season = changes.filed_season) {
      seasons_.file(*season);
      players_.start_all_afresh();
    }
  }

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
    database_.execute_if_possible("PRAGMA wal_checkpoint(PASSIVE)");
    database_.report_log_length_to(log_frames_);
    watch_.emplace(*file_, database_);
  }

  /// A file that has been written over would give wrong answers to reads too.
  void check_content() {
    if (watch_) watch_->check_content();
  }

  void check_files() {
    check_content();
    const auto missing = watch_ ? watch_->missing_file() : std::nullopt;
    if (!missing) return;
    // Both files are still open here, so what only the log holds can be saved.
    copy_log_into_file();
    if (!rescued_ && file_->is_deleted()) rescue(*missing);
    if (!rescued_) throw StoreError(*missing + "; put it back, or restart the server");
    throw StoreError(
        fmt::format("{}; what it held is kept as {}, which `admin restore` brings back once you "
                    "have stopped the server",
                    *missing, rescued_->native()));
  }

  /// This process has the last descriptor of the file, so the games would end with it.
  void rescue(const std::string& cause) {
    const auto name = unused_name(companion_of(file_->path(), ".rescued"));
    try {
      keep_copy(database_, *file_, name, read_server_key(database_).value());
    } catch (const StoreError& error) {
      throw StoreError(fmt::format("{}, and no copy of it can be kept: {}", cause, error.what()));
    }
    rescued_ = name;
  }

  /// Makes a checkpoint that waits for no reader. What cannot be copied now stays safe in the log
  /// for the next checkpoint. `check_content` must just have been called.
  void copy_log_into_file() {
    if (watch_) watch_->check_view();
    database_.execute_if_possible("PRAGMA wal_checkpoint(PASSIVE)");
    // Once the watch has seen the new stamp in the file, it knows any earlier copy for an old one.
    check_content();
  }

  void transaction(const std::function<void()>& work) {
    check_files();
    attempt_twice(work);
    database_.wait_for_locks(usual_lock_wait);
    if (!watch_) return;
    watch_->committed(log_frames_);
    if (log_frames_ < longest_log_in_frames) return;
    // These throw only if the file has been written over, which has undone this commit too.
    check_content();
    copy_log_into_file();
  }

  void attempt_twice(const std::function<void()>& work) {
    try {
      return attempt(work);
    } catch (const Corruption&) {
      throw;
    } catch (const StoreError&) {
      // Often the only trouble is that the log cannot grow. After a checkpoint, SQLite writes the
      // log from its beginning again.
      checkpoint();
    }
    try {
      attempt(work);
    } catch (const StoreError&) {
      overwrite_failed_commit();
      throw;
    }
  }

  /// A commit whose fsync failed is whole in the log, and recovery would bring it back. The next
  /// one is written over it, which does the job even if its own fsync fails too.
  void overwrite_failed_commit() {
    database_.execute_if_possible("REPLACE INTO probe (rowid, filler) VALUES (0, randomblob(8))");
  }

  void attempt(const std::function<void()>& work) {
    try {
      begin_.run();
      if (watch_) watch_->stamp();
      work();
      commit_.run();
    } catch (...) {
      database_.roll_back();
      database_.wait_for_locks(lock_wait_after_failure);
      throw;
    }
  }

  std::optional<DatabaseFile> file_;
  int log_frames_ = 0;
  sqlite::Database database_;
  std::optional<FileWatch> watch_;
  std::optional<std::filesystem::path> rescued_;
  sqlite::Statement begin_{database_, "BEGIN IMMEDIATE"};
  sqlite::Statement commit_{database_, "COMMIT"};
  RoomTable rooms_{database_};
  Journal journal_;
  Archive archive_{database_};
  PlayerTable players_{database_};
  SeasonTable seasons_{database_};
  BanTable bans_{database_};
  TournamentTable tournaments_{database_};
};

}  // namespace

std::unique_ptr<Store> open_sqlite_store(const SqliteOptions& options) {
  return std::make_unique<SqliteStore>(options);
}

}  // namespace connectn::server
