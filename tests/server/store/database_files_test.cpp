// What hosts and their tools do to the database's files, behind the server's back.

#include <thread>

#include "server/settings/paths.hpp"
#include "server/settings/settings.hpp"
#include "server/store/copies.hpp"
#include "server/store/restore.hpp"
#include "tests/server/support/sqlite_store_fixture.hpp"
#include "tests/support/process.hpp"

namespace connectn::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class DatabaseFiles : public SqliteStore {
 protected:
  /// Another process does it, since closing the file in this one would drop SQLite's locks.
  static void run(const Command& command) {
    const Finished finished = run_to_end(command);
    ASSERT_EQ(finished.status, 0) << finished.errors;
  }

  void add_games(int count) {
    for (; count > 0; --count) {
      server::StoredGame game = sample_game("GAMES2");
      game.number = ++games;
      store->commit({.games = {game}});
    }
  }

  int latest_game() {
    const auto game = store->find_game("GAMES2", {});
    return game ? game->number : 0;
  }

  std::optional<fs::path> restore() {
    return server::restore(path, backup, [this](const std::string& text) { told = text; });
  }

  std::string backup = folder.file("backup.db");
  int games = 0;
  std::string told;
};

TEST_F(DatabaseFiles, StopsStoringWhileItsFileIsAwayAndGoesOnOnceItIsBack) {
  write_samples();
  fs::rename(path, path + ".away");
  expect_failure("was removed");
  fs::copy_file(path + ".away", path);
  expect_failure("was replaced");
  fs::rename(path + ".away", path);
  EXPECT_NO_THROW(store->probe());
  expect_samples();
}

TEST_F(DatabaseFiles, SavesWhatARemovedLogHeld) {
  write_samples();
  fs::remove(path + "-wal");
  expect_failure("-wal was removed");
  const std::string after_a_crash = folder.file("crashed.db");
  fs::copy_file(path, after_a_crash);
  path = after_a_crash;
  expect_samples();
}

TEST_F(DatabaseFiles, NoticesACopyOverItsFileAndLeavesThatCopyAlone) {
  write_samples();
  const std::string backup = read_file(CONNECTN_SOURCE_DIR "/tests/server/fixtures/version-1.db") +
                             std::string(4096, '\0');
  folder.write("server.db", backup);
  expect_failure("was written over");
  store.reset();
  EXPECT_TRUE(read_file(path) == backup);
}

TEST_F(DatabaseFiles, ACopyOfTheOneFileIsWholeAfterACheckpoint) {
  reopen();
  add_games(20);
  store->checkpoint();
  run({"cp", path, backup});
  path = backup;
  reopen();
  EXPECT_EQ(latest_game(), 20);
}

TEST_F(DatabaseFiles, EveryKindOfBackupThatIsCopiedOverIsNoticedAndIsWhatTheNextStartFinds) {
  const std::vector<std::function<void()>> ways{
      [this] { server::back_up(path, backup); },
      [this] { run({"sqlite3", path, "VACUUM INTO '" + backup + "'"}); },
      [this] { run({"sqlite3", path, ".backup '" + backup + "'"}); },
      [this] { run({"cp", path, backup}); }};
  for (const auto& make_backup : ways) {
    // The larger count passes several checkpoints, and ends between two.
    for (const int later_games : {3, 700}) {
      reopen();
      add_games(3);
      store->checkpoint();
      fs::remove(backup);
      make_backup();
      add_games(3);
      store->checkpoint();
      add_games(later_games);
      run({"cp", backup, path});
      EXPECT_THROW(latest_game(), server::StoreError);
      expect_failure("server.db was written over");
      reopen();
      games -= 3 + later_games;
      EXPECT_EQ(latest_game(), games);
      EXPECT_EQ(server::sqlite::Database(path).text("PRAGMA integrity_check"), "ok");
    }
  }
}

TEST_F(DatabaseFiles, ABackupFromSinceTheLastCheckpointIsNoticedToo) {
  reopen();
  add_games(3);
  server::back_up(path, backup);
  add_games(3);
  run({"cp", backup, path});
  expect_failure("was written over");
  reopen();
  EXPECT_EQ(latest_game(), 3);
}

TEST_F(DatabaseFiles, ACopyThatACheckpointHasAlreadyWrittenIntoIsNoticed) {
  reopen();
  add_games(3);
  store->checkpoint();
  run({"cp", path, backup});
  for (int round = 0; round < 2; ++round) {
    add_games(3);
    store->checkpoint();
  }
  add_games(3);
  run({"cp", backup, path});
  run({"sqlite3", path, "PRAGMA wal_checkpoint"});
  expect_failure("was written over");
}

TEST_F(DatabaseFiles, AFindingStandsWhateverHappensNext) {
  write_samples();
  const std::string as_it_was = folder.file("as-it-was.db");
  run({"cp", path, as_it_was});
  server::back_up(path, backup);
  run({"cp", backup, path});
  expect_failure("was written over");
  run({"cp", as_it_was, path});
  run({"sqlite3", path, "SELECT count(*) FROM rooms"});
  expect_failure("was written over");
}

TEST_F(DatabaseFiles, ALogThatIsWrittenOverIsNoticed) {
  write_samples();
  fs::resize_file(path + "-wal", 0);
  expect_failure("-wal was written over");
}

TEST_F(DatabaseFiles, AnOlderIndexOfTheLogIsNoticedBeforeItCostsAGame) {
  reopen();
  add_games(3);
  run({"cp", path + "-shm", backup});
  add_games(2);
  run({"dd", "if=" + backup, "of=" + path + "-shm", "conv=notrunc"});
  EXPECT_THAT([this] { add_games(1); },
              testing::ThrowsMessage<server::StoreError>(HasSubstr("was written over")));
  reopen();
  EXPECT_EQ(latest_game(), 5);
}

TEST_F(DatabaseFiles, ALogWithAVacuumInItStillContinuesItsFile) {
  for (const int games_before : {0, 2}) {
    for (const int games_after : {0, 2}) {
      path = folder.file("server.db");
      games = 0;
      reopen();
      add_games(30);
      store->checkpoint();
      add_games(games_before);
      run({"sqlite3", path, "VACUUM"});
      add_games(games_after);
      move_to_what_a_crash_would_leave();
      reopen();
      add_games(1);
      EXPECT_FALSE(fs::exists(path + ".stray-log"));
      EXPECT_TRUE(store->find_game("GAMES2", games - 1));
      store.reset();
      for (const auto& entry : fs::directory_iterator(folder.path())) fs::remove(entry);
    }
  }
}

TEST_F(DatabaseFiles, WhatADeletedDatabaseHeldIsKeptAndCanBeRestored) {
  write_samples();
  fs::remove(path);
  expect_failure("is kept as " + path + ".rescued");
  store.reset();
  backup = path + ".rescued";
  EXPECT_EQ(restore(), std::nullopt);
  expect_samples();
}

TEST_F(DatabaseFiles, ABackupFromBeforeTheUpgradeStaysThisServerWhenTheDatabaseIsLost) {
  start_from_fixture("version-2.db");
  fs::copy_file(path, backup);
  reopen();
  const std::string id = store->identity().id;
  store.reset();
  fs::remove(path);
  restore();
  reopen();
  EXPECT_EQ(store->identity().id, id);
}

TEST_F(DatabaseFiles, ABackupCopiedInAfterACrashIsNotMixedWithTheOldLog) {
  reopen();
  add_games(3);
  store->checkpoint();
  run({"cp", path, backup});
  add_games(3);
  store->checkpoint();
  add_games(3);
  move_to_what_a_crash_would_leave();
  run({"cp", backup, path});
  EXPECT_THROW(server::back_up(path, folder.file("mixed.db")), server::StoreError);
  reopen();
  EXPECT_EQ(latest_game(), 3);
  EXPECT_GT(fs::file_size(path + ".stray-log"), 0);
}

TEST_F(DatabaseFiles, TouchAndOtherProgramsCheckpointsAreNoCauseForAlarm) {
  reopen();
  const auto sql = [this](const char* statements) { return Command{"sqlite3", path, statements}; };
  const std::vector<Command> harmless{{"touch", path, path + "-wal", path + "-shm"},
                                      sql("PRAGMA wal_checkpoint(PASSIVE)"),
                                      sql("PRAGMA wal_checkpoint(RESTART)"),
                                      sql("PRAGMA wal_checkpoint(TRUNCATE)"),
                                      sql("CREATE TABLE IF NOT EXISTS tool (n); PRAGMA "
                                          "wal_checkpoint; INSERT INTO tool VALUES (1)"),
                                      sql("VACUUM; PRAGMA wal_checkpoint")};
  for (const Command& first : harmless) {
    for (const Command& second : harmless) {
      add_games(2);
      run(first);
      EXPECT_NO_THROW(store->verify());
      add_games(1);
      run(second);
    }
  }
  add_games(2);
  move_to_what_a_crash_would_leave();
  reopen();
  EXPECT_EQ(latest_game(), games);
}

TEST_F(DatabaseFiles, RestoringSaysWhatChangesAndKeepsTheReplacedDatabase) {
  reopen();
  server::Changes club = club_samples();
  store->commit({.players = {club.players[0]}, .bans = club.bans});
  add_games(2);
  EXPECT_EQ(server::back_up(path, backup),
            "2 finished games, 0 open rooms, 1 player, 0 tournaments and 1 ban");
  club.players[0].key = server::TokenHash::of("new");
  store->commit({.players = club.players, .bans = {{club.bans[0].ban, true}}});
  add_games(3);
  const std::string id = store->identity().id;
  EXPECT_THAT([this] { restore(); },
              testing::ThrowsMessage<server::StoreError>(HasSubstr("stop the server first")));

  move_to_what_a_crash_would_leave();
  const auto kept = restore();
  EXPECT_THAT(told, HasSubstr("What will come back: 1 ban.\n"
                              "What will be lost: 3 finished games and 1 player (@Di).\n"));
  EXPECT_THAT(told, HasSubstr("The earlier keys of @Cy will work again"));
  reopen();
  EXPECT_EQ(latest_game(), 2);
  EXPECT_EQ(store->identity().id, id);

  store.reset();
  backup = kept.value();
  EXPECT_NE(restore(), kept);
  reopen();
  EXPECT_EQ(latest_game(), 5);
}

TEST_F(DatabaseFiles, RestoringKnowsARenamedPlayerByTheirKey) {
  reopen();
  server::StoredPlayer player = club_samples().players[0];
  store->commit({.players = {player}});
  server::back_up(path, backup);
  player.name = club_samples().players[1].name;
  store->commit({.players = {player}});
  store.reset();
  restore();
  EXPECT_THAT(told, HasSubstr("What will come back: nothing.\nWhat will be lost: nothing.\n"));
  EXPECT_THAT(told, HasSubstr("will get their earlier names back: @Cy.\n"));
}

TEST_F(DatabaseFiles, ABackupOfAnEarlierReleaseKeepsItsFormatAndBecomesThisServer) {
  reopen();
  const std::string id = store->identity().id;
  store.reset();
  fs::copy_file(CONNECTN_SOURCE_DIR "/tests/server/fixtures/version-1.db", backup);
  restore();
  EXPECT_EQ(server::sqlite::Database(path).number("PRAGMA user_version"), 1);
  expect_samples();
  EXPECT_EQ(store->identity().id, id);
}

TEST_F(DatabaseFiles, RestoringReplacesADamagedOrMissingDatabase) {
  write_samples();
  server::back_up(path, backup);
  store.reset();
  folder.write("server.db", "Dear diary");
  EXPECT_EQ(read_file(restore().value()), "Dear diary");
  EXPECT_THAT(told, HasSubstr("What will be lost is not known"));
  expect_samples();

  path = folder.file("new/machine.db");
  EXPECT_EQ(restore(), std::nullopt);
  expect_samples();
}

TEST_F(DatabaseFiles, ABadBackupOrAChangeOfMindRestoresNothing) {
  write_samples();
  server::back_up(path, backup);
  store.reset();
  const std::string before = read_file(path);
  const std::string whole = read_file(backup);
  EXPECT_THROW(
      server::restore(path, backup, [](const std::string&) { throw std::logic_error("No."); }),
      std::logic_error);
  for (const std::string& bad :
       {whole.substr(0, whole.size() / 2), std::string("Dear diary"), std::string()}) {
    folder.write("backup.db", bad);
    EXPECT_THROW(restore(), server::StoreError);
  }
  backup = path;
  EXPECT_THROW(restore(), server::StoreError);
  EXPECT_TRUE(read_file(path) == before);
  for (const auto& entry : fs::directory_iterator(folder.path())) {
    EXPECT_THAT(entry.path().native(), testing::Not(testing::ContainsRegex("partial|replaced")));
  }
}

TEST_F(DatabaseFiles, ACommitWaitsOutTheLockOfAToolThatCopiesTheLog) {
  write_samples();
  server::sqlite::Database tool(path);
  tool.execute("BEGIN IMMEDIATE");
  // The length of the lock is what is being tried, so no condition can take the sleep's place.
  const std::jthread unlocking([&] {
    std::this_thread::sleep_for(1s);
    tool.roll_back();
  });
  EXPECT_NO_THROW(store->commit({.moves = {{2, 14, 7}}}));
}

TEST_F(DatabaseFiles, AdminNeverGuessesBetweenTheServicesDatabaseAndOnesOwn) {
  const std::string service = folder.file("service.db");
  const std::string own = path;
  EXPECT_EQ(server::administered_database(own, std::nullopt), own);
  EXPECT_EQ(server::administered_database(own, service), service);
  reopen();
  EXPECT_EQ(server::administered_database(own, service), own);
  path = service;
  reopen();
  EXPECT_EQ(server::administered_database(own, service), service);
  store.reset();
  EXPECT_THAT([&] { server::administered_database(own, service); },
              testing::ThrowsMessage<server::UsageError>(HasSubstr("--db " + service)));
}

}  // namespace
}  // namespace connectn::test
