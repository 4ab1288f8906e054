#include "server/store/sqlite_store.hpp"

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <ranges>

#include "server/store/schema.hpp"
#include "tests/server/stored_samples.hpp"
#include "tests/support/descriptor.hpp"
#include "tests/support/temp_folder.hpp"

namespace {
bool syncs_fail = false;
}

/// Takes the place of the C library's, so that SQLite can be made to meet a failing disk.
extern "C" int fdatasync(int fildes) {
  if (!syncs_fail) return static_cast<int>(syscall(SYS_fdatasync, fildes));
  errno = EIO;
  return -1;
}

namespace connectn::test {
namespace {

using namespace std::chrono_literals;
using server::StoredRoom;
using server::TokenHash;
namespace fs = std::filesystem;

class SqliteStore : public testing::Test {
 protected:
  server::OpenRooms reopen() {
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
    const server::OpenRooms open = reopen();
    EXPECT_THAT(open.tournaments, testing::ElementsAre(server::WholeTournament{
                                      arena.tournaments[0], arena.entrants, {{0, 1, 2}}}));
    EXPECT_EQ(open.last_tournament_id, 4);
    EXPECT_EQ(store->find_games({.limit = 5, .tournament = 4}).games, arena.games);
    EXPECT_EQ(open.rooms, (std::vector{sample_rooms()[0], sample_rooms()[1], sample_rooms()[2],
                                       club.rooms[0], club.rooms[1], arena.rooms[0]}));
    EXPECT_EQ(open.players, club.players);
    EXPECT_EQ(open.bans, std::vector{club.bans[0].ban});
    EXPECT_EQ(store->find_player(TokenHash::of("d")), club.players[1]);
    EXPECT_EQ(store->find_games({.player = 2, .for_stranger = true, .limit = 5}).games, club.games);
  }

  void move_to_what_a_crash_would_leave() {
    const std::string copy = folder.file("crashed.db");
    for (const char* suffix : {"", "-wal"}) fs::copy_file(path + suffix, copy + suffix);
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

TEST_F(SqliteStore, GivesBackWhatItWasGiven) {
  write_samples();
  expect_samples();
  EXPECT_FALSE(store->find_game("AAAAA3", 2));
  EXPECT_FALSE(store->has_games("AAAAA2"));
}

TEST_F(SqliteStore, OpensTheVersion1Fixture) {
  fs::copy_file(CONNECTN_SOURCE_DIR "/tests/server/fixtures/version-1.db", path);
  expect_samples();
}

TEST_F(SqliteStore, GivesBackPlayersBansRulesAndTournaments) {
  write_samples();
  store->commit(club_samples());
  store->commit(tournament_samples());
  expect_club_samples();
}

TEST_F(SqliteStore, OpensTheVersion2Fixture) {
  fs::copy_file(CONNECTN_SOURCE_DIR "/tests/server/fixtures/version-2.db", path);
  expect_club_samples();
}

TEST_F(SqliteStore, DeletingOldGamesChangesNoRatingButIdlingMakesItProvisional) {
  write_samples();
  server::Changes club = club_samples();
  club.players[1].rating.value = 2000;
  store->commit(club);
  EXPECT_EQ(store->best_players({sample_end, 100}), club.players);
  const server::LeaderboardQuery later{sample_end + std::chrono::years(1), 100};
  std::ranges::reverse(club.players);
  EXPECT_EQ(store->best_players(later), club.players);
  while (store->tidy(later.now, std::chrono::days(1))) {
  }
  EXPECT_FALSE(store->has_games("AAAAA5"));
  EXPECT_EQ(store->best_players(later), club.players);
}

TEST_F(SqliteStore, ItsFilesAndFoldersArePrivate) {
  path = folder.file("new/server.db");
  write_samples();
  store.reset();
  fs::permissions(path, fs::perms::others_read, fs::perm_options::add);
  reopen();
  for (const auto& entry : fs::recursive_directory_iterator(folder.path())) {
    EXPECT_EQ(entry.status().permissions() & (fs::perms::group_all | fs::perms::others_all),
              fs::perms::none)
        << entry;
  }
}

TEST_F(SqliteStore, TheJournalIsFoldedAwayAndLosesNothingAtAnyPoint) {
  fold_after = 500;
  reopen();
  std::vector<StoredRoom> rooms(300, sample_rooms()[1]);
  for (server::RoomId id = 0; StoredRoom & room : rooms) room.id = ++id;
  store->commit({.rooms = rooms});
  for (int round = 0; round < 24; ++round) {
    server::Changes changes;
    for (StoredRoom& room : rooms | std::views::drop(round % 3 * 140)) {
      changes.moves.push_back({room.id, room.game.revision + 1, round * 2, Millis(round)});
      room.catch_up(changes.moves.back());
    }
    store->commit(changes);
    if (round % 5 == 4) ASSERT_EQ(reopen().rooms, rooms) << round;
  }
  EXPECT_LT(count_rows("journal"), 10);
  EXPECT_EQ(reopen().rooms, rooms);
}

TEST_F(SqliteStore, AClosedRoomsIdStaysTakenWhileTheJournalMentionsIt) {
  write_samples();
  store->commit({.closed = {{2, "AAAAA3"}, {4, "AAAAA4"}}});
  EXPECT_EQ(reopen().last_id, 2);
}

TEST_F(SqliteStore, ACommitThatFailsHalfWayLeavesNothing) {
  write_samples();
  EXPECT_THROW(store->commit({.rooms = {{9, "AAAAA9", false, "", sample_rooms()[0].owners}},
                              .games = {sample_game()}}),
               server::StoreError);
  expect_samples();
}

TEST_F(SqliteStore, ACommitWhoseSyncFailedIsNotThereAfterACrash) {
  sync = server::Sync::full;
  write_samples();
  syncs_fail = true;
  EXPECT_THROW(store->commit({.moves = {{2, 14, 7}}}), server::StoreError);
  syncs_fail = false;
  move_to_what_a_crash_would_leave();
  expect_samples();
}

TEST_F(SqliteStore, RefusesToStartAfreshBesideALog) {
  write_samples();
  move_to_what_a_crash_would_leave();
  fs::resize_file(path, 0);
  expect_refusal("its log is there");
  EXPECT_GT(fs::file_size(path + "-wal"), 0);
}

TEST_F(SqliteStore, StopsStoringWhileItsFileIsAwayAndGoesOnOnceItIsBack) {
  write_samples();
  fs::rename(path, path + ".away");
  expect_failure("was removed");
  fs::copy_file(path + ".away", path);
  expect_failure("was replaced");
  fs::rename(path + ".away", path);
  EXPECT_NO_THROW(store->probe());
  expect_samples();
}

TEST_F(SqliteStore, SavesWhatARemovedLogHeld) {
  write_samples();
  fs::remove(path + "-wal");
  expect_failure("-wal was removed");
  const std::string after_a_crash = folder.file("crashed.db");
  fs::copy_file(path, after_a_crash);
  path = after_a_crash;
  expect_samples();
}

TEST_F(SqliteStore, NoticesACopyOverItsFileAndLeavesThatCopyAlone) {
  write_samples();
  const std::string backup = read_file(CONNECTN_SOURCE_DIR "/tests/server/fixtures/version-1.db") +
                             std::string(4096, '\0');
  folder.write("server.db", backup);
  expect_failure("was written over");
  store.reset();
  EXPECT_TRUE(read_file(path) == backup);
}

TEST_F(SqliteStore, PutsUpWithAnotherProgramsCheckpoint) {
  write_samples();
  server::sqlite::Database(path).execute("SELECT 1 FROM rooms; PRAGMA wal_checkpoint(TRUNCATE)");
  EXPECT_NO_THROW(store->probe());
}

TEST_F(SqliteStore, SaysSoWhenItsLockCoversEveryByteAsOnNfs) {
  write_samples();
  const Descriptor file(open(path.c_str(), O_RDWR));
  store.reset();
  struct flock every_byte{.l_type = F_WRLCK, .l_whence = SEEK_SET};
  ASSERT_EQ(fcntl(file.get(), F_OFD_SETLK, &every_byte), 0);
  expect_refusal("network file system");
}

TEST_F(SqliteStore, PrunesOnlyOldGames) {
  write_samples();
  tamper("UPDATE games SET ended_at = ended_at - 3 * 86400");
  reopen();
  store->commit({.games = {sample_game("BBBBB2")}});
  EXPECT_FALSE(store->tidy(sample_end, std::chrono::days(4)));
  EXPECT_TRUE(store->tidy(sample_end, std::chrono::days(2)));
  EXPECT_FALSE(store->has_games("AAAAA3"));
  EXPECT_TRUE(store->has_games("BBBBB2"));
}

TEST_F(SqliteStore, RefusesANewerVersion) {
  write_samples();
  tamper("PRAGMA user_version = 99");
  expect_refusal("a newer connectn-server wrote it");
}

TEST_F(SqliteStore, RefusesSomebodyElsesDatabase) {
  folder.write("server.db", "");
  tamper("CREATE TABLE recipes (name)");
  expect_refusal("belongs to another program");
  folder.write("server.db", "Dear diary");
  expect_refusal("not an SQLite database");
}

TEST_F(SqliteStore, RefusesADamagedFile) {
  write_samples();
  store.reset();
  const std::string whole = read_file(path);
  folder.write("server.db", whole.substr(0, whole.size() / 2));
  expect_refusal("it is damaged");
  for (std::size_t page = 4096; page < whole.size(); page += 4096) {
    folder.write("server.db", std::string(whole).replace(page, 64, 64, '\x7F'));
    expect_refusal("it is damaged");
  }
}

TEST_F(SqliteStore, RefusesARoomThatBreaksTheRules) {
  write_samples();
  tamper("UPDATE rooms SET moves = '77' WHERE id = 4");
  expect_refusal("room AAAAA4 breaks the rules");
}

TEST_F(SqliteStore, RefusesASecondServer) {
  write_samples();
  EXPECT_THAT(
      [this] { server::open_sqlite_store({path}); },
      testing::ThrowsMessage<server::StoreError>(testing::HasSubstr("another connectn-server")));
}

TEST_F(SqliteStore, MigratesInOneTransaction) {
  write_samples();
  store.reset();
  std::vector steps(server::migrations().begin(), server::migrations().end());
  steps.insert(steps.end(), {"ALTER TABLE rooms ADD COLUMN topic TEXT", "nonsense"});
  server::sqlite::Database database(path);
  EXPECT_THROW(server::migrate(database, steps), server::StoreError);
  EXPECT_EQ(database.number("PRAGMA user_version"), server::migrations().size());
  steps.pop_back();
  server::migrate(database, steps);
  EXPECT_EQ(database.number("SELECT count(*) FROM rooms WHERE topic IS NULL"), 3);
}

}  // namespace
}  // namespace connectn::test
