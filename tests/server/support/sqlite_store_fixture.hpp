#pragma once

#include <gmock/gmock.h>

#include <filesystem>

#include "server/store/sqlite_store.hpp"
#include "server/store/tables/sqlite.hpp"
#include "tests/server/support/stored_samples.hpp"
#include "tests/support/temp_folder.hpp"

namespace connectn::test {

/// The real store, in a folder of its own.
class SqliteStore : public testing::Test {
 protected:
  server::StartupState reopen() {
    store.reset();
    store = server::open_sqlite_store({path, sync, fold_after});
    return store->load();
  }

  /// The last move of the second room goes through the journal.
  void write_samples() {
    reopen();
    auto rooms = sample_rooms();
    rooms[1].game.moves.pop_back();
    rooms[1].game.revision = 12;
    rooms[1].game.time_left.o = 180s;
    store->commit({.rooms = rooms, .games = {sample_game()}});
    store->commit({.moves = {{2, 13, 130, 170250ms}}});
  }

  void expect_samples() {
    EXPECT_EQ(reopen().rooms, sample_rooms());
    EXPECT_EQ(store->find_game("AAAAA3", {}), sample_game());
  }

  void expect_club_samples() {
    const server::Changes club = club_samples();
    const server::Changes arena = tournament_samples();
    const server::StartupState open = reopen();
    EXPECT_THAT(
        open.tournaments,
        testing::ElementsAre(server::WholeTournament{
            arena.tournaments[0], arena.entrants, {competition::GameResult::played(0, 1, 2)}}));
    EXPECT_EQ(open.last_tournament_id, 4);
    EXPECT_EQ(store->find_games({.limit = 5, .tournament = 4}).games, without_moves(arena.games));
    EXPECT_EQ(open.rooms, (std::vector{sample_rooms()[0], sample_rooms()[1], sample_rooms()[2],
                                       club.rooms[0], club.rooms[1], arena.rooms[0]}));
    EXPECT_EQ(open.players, club.players);
    EXPECT_EQ(open.bans, std::vector{club.bans[0].ban});
    EXPECT_EQ(store->find_player(server::TokenHash::of("d")), club.players[1]);
    EXPECT_EQ(store->find_games({.player = 2, .for_stranger = true, .limit = 5}).games, club.games);
  }

  static std::vector<server::StoredGame> without_moves(std::vector<server::StoredGame> games) {
    for (server::StoredGame& game : games) game.moves.clear();
    return games;
  }

  void start_from_fixture(const std::string& name) {
    std::filesystem::copy_file(CONNECTN_SOURCE_DIR "/tests/server/fixtures/" + name, path);
  }

  void move_to_what_a_crash_would_leave() {
    const std::string copy = folder.file("crashed.db");
    for (const char* suffix : {"", "-wal"})
      std::filesystem::copy_file(path + suffix, copy + suffix);
    path = copy;
  }

  void tamper(const std::string& sql) {
    store.reset();
    server::sqlite::Database database(path);
    database.checkpoint_on_close(true);
    database.execute(sql);
  }

  std::int64_t count_rows(const std::string& table) {
    return server::sqlite::Database(path).number("SELECT count(*) FROM " + table);
  }

  void expect_failure(const std::string& words) {
    const auto fails = testing::ThrowsMessage<server::StoreError>(testing::HasSubstr(words));
    EXPECT_THAT([this] { store->verify(); }, fails);
    EXPECT_THAT([this] { store->commit({.moves = {{2, 14, 7}}}); }, fails);
  }

  void expect_refusal(const std::string& words) {
    store.reset();
    const std::string before = read_file(path);
    EXPECT_THAT([this] { reopen(); },
                testing::ThrowsMessage<server::StoreError>(testing::HasSubstr(words)));
    store.reset();
    EXPECT_TRUE(read_file(path) == before) << "the file was changed";
  }

  TempFolder folder;
  std::string path = folder.file("server.db");
  server::Sync sync = server::Sync::normal;
  std::size_t fold_after = 1000;
  std::unique_ptr<server::Store> store;
};

}  // namespace connectn::test
