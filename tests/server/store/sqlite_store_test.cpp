#include "server/store/sqlite_store.hpp"

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <ranges>

#include "server/store/copies.hpp"
#include "server/store/tables/schema.hpp"
#include "tests/server/support/sqlite_store_fixture.hpp"
#include "tests/support/descriptor.hpp"
#include "tests/support/temp_folder.hpp"

namespace {

bool syncs_fail = false;

int sync_or_fail(long call, int descriptor) {
  if (!syncs_fail) return static_cast<int>(syscall(call, descriptor));
  errno = EIO;
  return -1;
}

}  // namespace

// These take the place of the C library's, so that SQLite can be made to meet a failing disk.
// Which of the two it calls depends on how it was built.
extern "C" int fdatasync(int fildes) { return sync_or_fail(SYS_fdatasync, fildes); }
extern "C" int fsync(int fd) { return sync_or_fail(SYS_fsync, fd); }

namespace connectn::test {
namespace {

using namespace std::chrono_literals;
using server::StoredRoom;
namespace fs = std::filesystem;

TEST_F(SqliteStore, GivesBackWhatItWasGiven) {
  write_samples();
  expect_samples();
  EXPECT_FALSE(store->find_game("AAAAA3", 2));
  EXPECT_FALSE(store->has_games("AAAAA2"));
}

TEST_F(SqliteStore, KnowsTheCodesOfArchivedGamesAndOfTournaments) {
  write_samples();
  store->commit(archive_samples());
  const auto is_used = [this](const std::string& code) {
    return store->uses_any_code(std::vector<std::string>{"ZZZZZ2", code});
  };
  EXPECT_TRUE(is_used("AAAAA3"));
  EXPECT_TRUE(is_used("T3N8WD"));
  EXPECT_FALSE(is_used("ZZZZZ3"));
}

TEST_F(SqliteStore, OpensTheVersion1Fixture) {
  start_from_fixture("version-1.db");
  expect_samples();
}

TEST_F(SqliteStore, GivesBackPlayersBansRulesAndTournaments) {
  write_samples();
  store->commit(club_samples());
  store->commit(tournament_samples());
  expect_club_samples();
}

TEST_F(SqliteStore, OpensTheVersion2Fixture) {
  start_from_fixture("version-2.db");
  expect_club_samples();
}

TEST_F(SqliteStore, GivesBackASlowGamesChatAndAFinishedTournament) {
  reopen();
  store->commit(club_samples());
  const server::Changes samples = archive_samples();
  store->commit(samples);
  const server::StartupState open = reopen();
  EXPECT_EQ(open.rooms.back(), samples.rooms[0]);
  EXPECT_THAT(open.tournaments, testing::IsEmpty());
  EXPECT_THAT(server::list_tournaments(path),
              testing::ElementsAre(server::TournamentSummary{samples.tournaments[0], 2, 1}));
  const server::WholeTournament whole{
      samples.tournaments[0], samples.entrants, {competition::GameResult::played(0, 1, 1)}};
  for (const server::TournamentKey& key : std::vector<server::TournamentKey>{
           whole.head.code, whole.head.organizer, server::PlayerId{2}}) {
    const server::FoundTournaments found = store->find_tournaments(key);
    EXPECT_EQ(found.tournaments, std::vector{whole});
    EXPECT_EQ(found.players, std::vector{club_samples().players[1]});
  }
}

TEST_F(SqliteStore, AMigratedDatabaseKeepsChallengesVoidGamesNewNamesAndSeasons) {
  start_from_fixture("version-2.db");
  reopen();
  server::Changes club = club_samples();
  server::StoredPlayer& cy = club.players[0];
  cy.name = server::PlayerName::of("Cyrus");
  cy.topic = "connectn-topic";
  cy.blocked = {2, 7};
  const server::StoredRoom challenge{.id = 20,
                                     .code = "AAAAB2",
                                     .creator = "192.0.2.1",
                                     .owners = {.x = club.rooms[0].owners.x},
                                     .challenge = server::StoredChallenge{2, sample_end + 5ms}};
  store->commit({.rooms = {challenge}, .players = {cy}, .renamed = {{cy.id, "Cy"}}});
  store->commit({.filed_season = server::FiledSeason{0, "Winter's '26", sample_end}});
  store->commit({.voided = {{"AAAAA5", 1, 0, {{.player = cy.id, .rating = 241, .wins = 1}}}}});

  const server::StartupState open = reopen();
  EXPECT_EQ(open.rooms.back(), challenge);
  EXPECT_THAT(open.seasons, testing::ElementsAre("Winter's '26"));
  EXPECT_THAT(store->best_players({sample_end, 100, 0}),
              testing::ElementsAre(proto::RatedPlayer{"Cyrus", 1500, false, 2, 2, 1}));
  EXPECT_THAT(store->best_players({sample_end, 100}), testing::IsEmpty());
  cy.start_afresh();
  EXPECT_EQ(store->player(cy.id), cy);
  const server::StoredGame game = store->find_game("AAAAA5", 1).value();
  EXPECT_EQ(game.players.x.name, "Cyrus");
  EXPECT_TRUE(game.end.is_void);
}

TEST_F(SqliteStore, OnlyKeepDaysDeletesATournament) {
  reopen();
  store->commit(club_samples());
  store->commit(archive_samples());
  const auto is_there_after = [this](std::chrono::days age, std::chrono::days keep) {
    while (store->tidy(sample_end + age, keep)) {
    }
    return !store->find_tournaments("T3N8WD").tournaments.empty();
  };
  EXPECT_TRUE(is_there_after(std::chrono::days(5000), {}));
  EXPECT_TRUE(is_there_after(std::chrono::days(29), std::chrono::days(30)));
  EXPECT_FALSE(is_there_after(std::chrono::days(31), std::chrono::days(30)));
  store->commit({.entrants = archive_samples().entrants});
  EXPECT_EQ(count_rows("entrants") + count_rows("results"), 0);
}

TEST_F(SqliteStore, TheLeaderboardHasOnlyThoseWhoHavePlayedAndAreNotBanned) {
  reopen();
  server::Changes club = club_samples();
  const server::StoredPlayer cy = club.players[0];
  club.bans = {{{"@Cy", sample_end + 1h}}};
  store->commit(club);
  EXPECT_THAT(store->best_players({sample_end, 100}), testing::IsEmpty());
  EXPECT_EQ(store->best_players({sample_end + 1h, 100}), std::vector{cy.shown_at(sample_end + 1h)});
}

TEST_F(SqliteStore, AMigrationKeepsACopyInTheOldFormatWhichIsTheSameServer) {
  start_from_fixture("version-2.db");
  reopen();
  const std::string id = store->identity().id;
  path += ".format-2";
  EXPECT_EQ(server::sqlite::Database(path).number("PRAGMA user_version"), 2);
  expect_club_samples();
  EXPECT_EQ(store->identity().id, id);
}

TEST_F(SqliteStore, AMigrationAndItsCopyHaveWhatACrashLeftInTheLog) {
  start_from_fixture("version-2.db");
  server::sqlite::Database(path).execute(
      "PRAGMA journal_mode = WAL; INSERT INTO bans VALUES ('192.0.2.9', NULL, '')");
  ASSERT_GT(fs::file_size(path + "-wal"), 0);
  EXPECT_EQ(reopen().bans.size(), 2);
  const std::string copy = path + ".format-2";
  move_to_what_a_crash_would_leave();
  EXPECT_EQ(reopen().bans.size(), 2);
  path = copy;
  EXPECT_EQ(reopen().bans.size(), 2);
}

TEST_F(SqliteStore, AMigrationThatKeepsFailingLeavesTheFileAndOneCopy) {
  start_from_fixture("version-2.db");
  tamper("CREATE TABLE stamp_b (in_the_way)");
  folder.write("server.db.partial-KILLED", "half a copy");
  for (int attempt = 0; attempt < 3; ++attempt) expect_refusal("already exists");
  for (const auto& entry : fs::directory_iterator(folder.path())) {
    EXPECT_THAT(entry.path().filename().native(),
                testing::MatchesRegex(R"(server\.db(-wal|-shm|\.format-2)?)"));
  }
}

TEST_F(SqliteStore, TwoPlayersWhoseNamesAreNowOneBothOutliveTheMigration) {
  start_from_fixture("version-2.db");
  tamper("UPDATE players SET name = iif(id = 1, 'Вера', 'вера')");
  reopen();
  auto namesakes = store->find_namesakes(server::PlayerName::of("ВЕРА"));
  ASSERT_EQ(namesakes.size(), 2);
  ++namesakes[0].wins;
  store->commit({.players = {namesakes[0]}});
  EXPECT_EQ(store->find_namesakes(server::PlayerName::of("вера")), namesakes);
}

TEST_F(SqliteStore, EachDatabaseKeepsItsOwnServerId) {
  reopen();
  const std::string id = store->identity().id;
  EXPECT_THAT(id, testing::MatchesRegex("[0-9a-f]{32}"));
  reopen();
  EXPECT_EQ(store->identity().id, id);
  path = folder.file("another.db");
  reopen();
  EXPECT_NE(store->identity().id, id);
}

TEST_F(SqliteStore, DeletingOldGamesChangesNoRatingButIdlingMakesItProvisional) {
  write_samples();
  server::Changes club = club_samples();
  club.players[1].rating.value = 2000;
  club.players[1].wins = 1;
  club.bans.clear();
  store->commit(club);
  const auto shown_at = [&](WallTime now) {
    return std::vector{club.players[0].shown_at(now), club.players[1].shown_at(now)};
  };
  EXPECT_EQ(store->best_players({sample_end, 100}), shown_at(sample_end));
  const server::LeaderboardQuery later{sample_end + std::chrono::years(1), 100};
  std::ranges::reverse(club.players);
  EXPECT_EQ(store->best_players(later), shown_at(later.now));
  while (store->tidy(later.now, std::chrono::days(1))) {
  }
  EXPECT_FALSE(store->has_games("AAAAA5"));
  EXPECT_EQ(store->best_players(later), shown_at(later.now));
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
      room.replay(changes.moves.back());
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
  expect_refusal("its write-ahead log exists");
  EXPECT_GT(fs::file_size(path + "-wal"), 0);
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
