#include "server/store/tables/schema.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "server/store/tables/columns.hpp"

namespace connectn::server {
namespace {

// A released step is never edited. Append one, and add its fixture to tests/server/fixtures.
constexpr auto all_steps = std::to_array<std::string_view>({R"sql(
-- The open rooms. Moves are columns from 0, with commas between; times are milliseconds.
CREATE TABLE rooms (
  id INTEGER PRIMARY KEY,
  code TEXT NOT NULL,
  is_public INTEGER NOT NULL,
  creator TEXT NOT NULL,
  x_name TEXT NOT NULL,
  x_token_hash BLOB NOT NULL,
  o_name TEXT,
  o_token_hash BLOB,
  o_bot INTEGER,
  row_count INTEGER NOT NULL,
  column_count INTEGER NOT NULL,
  n INTEGER NOT NULL,
  clock_initial INTEGER,
  clock_increment INTEGER,
  game INTEGER NOT NULL,
  revision INTEGER NOT NULL,
  status TEXT NOT NULL,
  first_seat TEXT NOT NULL,
  moves TEXT NOT NULL,
  x_wins INTEGER NOT NULL,
  o_wins INTEGER NOT NULL,
  x_time_left INTEGER NOT NULL,
  o_time_left INTEGER NOT NULL,
  offer_by TEXT,
  offer_what TEXT,
  offers_made INTEGER NOT NULL,
  winner TEXT,
  reason TEXT
) STRICT;

-- Moves that may be missing from their room's row: one row for each commit, which holds room id,
-- revision, column and the mover's time left for each move, as unsigned LEB128 numbers.
CREATE TABLE journal (
  id INTEGER PRIMARY KEY,
  moves BLOB NOT NULL
) STRICT;

-- The archive, oldest first. A game whose room expired before its end has no reason.
CREATE TABLE games (
  id INTEGER PRIMARY KEY,
  ended_at INTEGER NOT NULL,
  code TEXT NOT NULL,
  game INTEGER NOT NULL,
  row_count INTEGER NOT NULL,
  column_count INTEGER NOT NULL,
  n INTEGER NOT NULL,
  first_seat TEXT NOT NULL,
  moves TEXT NOT NULL,
  x_name TEXT NOT NULL,
  x_wins INTEGER NOT NULL,
  o_name TEXT NOT NULL,
  o_wins INTEGER NOT NULL,
  o_bot INTEGER,
  winner TEXT,
  reason TEXT
) STRICT;
CREATE UNIQUE INDEX games_by_room ON games (code, game);

-- Written to find out whether a full disk has room again.
CREATE TABLE probe (filler BLOB NOT NULL) STRICT;
)sql",
                                                            R"sql(
-- Players, bans, tournaments and the rules of fair and slow games. A game's reason may now be
-- `aborted` or `no_show`.
-- `_before` and `_after` are ratings. Moments are milliseconds since 1970, except in `games`,
-- which has seconds.
ALTER TABLE rooms ADD COLUMN rated INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD COLUMN swap INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD COLUMN opening TEXT NOT NULL DEFAULT '';
ALTER TABLE rooms ADD COLUMN days INTEGER;
ALTER TABLE rooms ADD COLUMN swapped INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD COLUMN x_player INTEGER;
ALTER TABLE rooms ADD COLUMN o_player INTEGER;
ALTER TABLE rooms ADD COLUMN x_before INTEGER;
ALTER TABLE rooms ADD COLUMN x_after INTEGER;
ALTER TABLE rooms ADD COLUMN o_before INTEGER;
ALTER TABLE rooms ADD COLUMN o_after INTEGER;
ALTER TABLE rooms ADD COLUMN ended_at INTEGER;
ALTER TABLE rooms ADD COLUMN time_left_at INTEGER;
ALTER TABLE rooms ADD COLUMN tournament INTEGER;
ALTER TABLE rooms ADD COLUMN x_entrant INTEGER;
ALTER TABLE rooms ADD COLUMN o_entrant INTEGER;
ALTER TABLE rooms ADD COLUMN first_move INTEGER;
UPDATE rooms SET ended_at = (SELECT 1000 * games.ended_at FROM games
  WHERE games.code = rooms.code AND games.game = rooms.game) WHERE status = 'over';

ALTER TABLE games ADD COLUMN clock_initial INTEGER;
ALTER TABLE games ADD COLUMN clock_increment INTEGER;
ALTER TABLE games ADD COLUMN rated INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN swap INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN opening TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN days INTEGER;
ALTER TABLE games ADD COLUMN swapped INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN x_player INTEGER;
ALTER TABLE games ADD COLUMN o_player INTEGER;
ALTER TABLE games ADD COLUMN x_before INTEGER;
ALTER TABLE games ADD COLUMN x_after INTEGER;
ALTER TABLE games ADD COLUMN o_before INTEGER;
ALTER TABLE games ADD COLUMN o_after INTEGER;
ALTER TABLE games ADD COLUMN tournament INTEGER;
-- The clock of an older game is known only if its room is still open.
UPDATE games SET (clock_initial, clock_increment) = (rooms.clock_initial, rooms.clock_increment)
  FROM rooms WHERE games.code = rooms.code AND rooms.clock_initial IS NOT NULL;
CREATE INDEX games_of_x ON games (x_player) WHERE x_player IS NOT NULL;
CREATE INDEX games_of_o ON games (o_player) WHERE o_player IS NOT NULL;
CREATE INDEX public_games_of_x ON games (x_player) WHERE rated OR tournament IS NOT NULL;
CREATE INDEX public_games_of_o ON games (o_player) WHERE rated OR tournament IS NOT NULL;
CREATE INDEX games_of_tournament ON games (tournament) WHERE tournament IS NOT NULL;

-- A removed player has no name, skeleton or key. `established_until` is when idling makes the
-- rating provisional, and is NULL from some time after that.
CREATE TABLE players (
  id INTEGER PRIMARY KEY,
  name TEXT UNIQUE,
  skeleton TEXT UNIQUE,
  key_hash BLOB UNIQUE,
  rating REAL NOT NULL,
  deviation REAL NOT NULL,
  volatility REAL NOT NULL,
  rated_at INTEGER NOT NULL,
  established_until INTEGER,
  wins INTEGER NOT NULL,
  draws INTEGER NOT NULL,
  losses INTEGER NOT NULL
) STRICT;
CREATE INDEX established_players ON players (rating DESC) WHERE established_until IS NOT NULL;
CREATE INDEX provisional_players ON players (rating DESC)
  WHERE established_until IS NULL AND key_hash IS NOT NULL;
CREATE INDEX players_by_idling ON players (established_until) WHERE established_until IS NOT NULL;

CREATE TABLE bans (
  target TEXT PRIMARY KEY,
  until INTEGER,
  why TEXT NOT NULL
) STRICT;

-- `games` is for each pair of a round robin, and `minutes` and `ends_at` are an arena's.
CREATE TABLE tournaments (
  id INTEGER PRIMARY KEY,
  code TEXT NOT NULL,
  creator TEXT NOT NULL,
  token_hash BLOB NOT NULL,
  format TEXT NOT NULL,
  title TEXT NOT NULL,
  row_count INTEGER NOT NULL,
  column_count INTEGER NOT NULL,
  n INTEGER NOT NULL,
  clock_initial INTEGER NOT NULL,
  clock_increment INTEGER NOT NULL,
  rated INTEGER NOT NULL,
  swap INTEGER NOT NULL,
  games INTEGER,
  minutes INTEGER,
  random_opening INTEGER NOT NULL,
  first_move INTEGER NOT NULL,
  seed INTEGER NOT NULL,
  status TEXT NOT NULL,
  ends_at INTEGER
) STRICT;

CREATE TABLE entrants (
  tournament INTEGER NOT NULL,
  number INTEGER NOT NULL,
  name TEXT NOT NULL,
  token_hash BLOB NOT NULL,
  player INTEGER,
  withdrawn INTEGER NOT NULL,
  PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;

-- Forfeits too. `starter` and `other` are entrants' numbers, and `half_points` are the starter's.
CREATE TABLE results (
  tournament INTEGER NOT NULL,
  number INTEGER NOT NULL,
  starter INTEGER NOT NULL,
  other INTEGER NOT NULL,
  half_points INTEGER NOT NULL,
  PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;
)sql",
                                                            R"sql(
-- A name now has two keys, `caseless` and `skeleton`. Neither is unique, because players whom
-- format 2 told apart may now share one, and both keep their names.
CREATE TABLE new_players (
  id INTEGER PRIMARY KEY,
  name TEXT UNIQUE,
  caseless TEXT,
  skeleton TEXT,
  key_hash BLOB UNIQUE,
  rating REAL NOT NULL,
  deviation REAL NOT NULL,
  volatility REAL NOT NULL,
  rated_at INTEGER NOT NULL,
  established_until INTEGER,
  wins INTEGER NOT NULL,
  draws INTEGER NOT NULL,
  losses INTEGER NOT NULL
) STRICT;
INSERT INTO new_players SELECT id, name, iif(name IS NULL, NULL, caseless_of(name)),
  iif(name IS NULL, NULL, skeleton_of(name)), key_hash, rating, deviation, volatility, rated_at,
  established_until, wins, draws, losses FROM players;
DROP TABLE players;
ALTER TABLE new_players RENAME TO players;
CREATE INDEX players_by_caseless ON players (caseless);
CREATE INDEX players_by_skeleton ON players (skeleton);
CREATE INDEX established_players ON players (rating DESC)
  WHERE established_until IS NOT NULL AND wins + draws + losses > 0;
CREATE INDEX provisional_players ON players (rating DESC)
  WHERE established_until IS NULL AND key_hash IS NOT NULL AND wins + draws + losses > 0;
CREATE INDEX players_by_idling ON players (established_until) WHERE established_until IS NOT NULL;

-- A slow game's chat, with a line for each message: the letter of a seat, and the text.
ALTER TABLE rooms ADD COLUMN chat TEXT NOT NULL DEFAULT '';

-- The row and the column of each cell of the winning lines.
ALTER TABLE games ADD COLUMN winning_cells TEXT NOT NULL DEFAULT '';
UPDATE games SET winning_cells = winning_cells_of(row_count, column_count, n, moves)
  WHERE reason = 'line';

-- Tournaments now stay, and are read when they are asked for. `time_left` is how far off `ends_at`
-- was when the row was written. Format 2 did not note when a tournament ended.
ALTER TABLE tournaments ADD COLUMN time_left INTEGER;
ALTER TABLE tournaments ADD COLUMN ended_at INTEGER;
UPDATE tournaments SET time_left = minutes * 60000 WHERE ends_at IS NOT NULL;
UPDATE tournaments SET ended_at = unixepoch() * 1000 WHERE status = 'over';
CREATE INDEX tournaments_by_code ON tournaments (code);
CREATE INDEX tournaments_by_organizer ON tournaments (token_hash);
CREATE INDEX tournaments_by_end ON tournaments (ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX running_tournaments ON tournaments (id) WHERE status = 'running';
CREATE INDEX entrants_by_player ON entrants (player) WHERE player IS NOT NULL;

-- `stopped` is for a tournament that its organizer or the host ended. An entrant's `lot` decides
-- their openings and first moves.
ALTER TABLE tournaments ADD COLUMN stopped INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entrants ADD COLUMN paused INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entrants ADD COLUMN removed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entrants ADD COLUMN lot INTEGER NOT NULL DEFAULT 0;
UPDATE entrants SET lot = number;

-- A result now has both sides, since neither scores if neither came. Format 2 did not note who came,
-- so its results count as played, and its standings stay as they were. A cause is why a program
-- resigned.
ALTER TABLE results RENAME COLUMN half_points TO starter_half_points;
ALTER TABLE results ADD COLUMN starter_attendance TEXT NOT NULL DEFAULT 'played';
ALTER TABLE results ADD COLUMN starter_cause TEXT;
ALTER TABLE results ADD COLUMN other_half_points INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN other_attendance TEXT NOT NULL DEFAULT 'played';
ALTER TABLE results ADD COLUMN other_cause TEXT;
UPDATE results SET other_half_points = 2 - starter_half_points;
ALTER TABLE rooms ADD COLUMN cause TEXT;
ALTER TABLE games ADD COLUMN cause TEXT;

-- A challenge is a waiting room with an `opponent`, who is a player. `blocked` has the ids of the
-- players whose challenges are refused, with commas between. A void game keeps its ratings' columns.
ALTER TABLE rooms ADD COLUMN opponent INTEGER;
ALTER TABLE rooms ADD COLUMN expires_at INTEGER;
ALTER TABLE players ADD COLUMN topic TEXT;
ALTER TABLE players ADD COLUMN blocked TEXT NOT NULL DEFAULT '';
ALTER TABLE rooms ADD COLUMN void INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN void INTEGER NOT NULL DEFAULT 0;

-- The past seasons, numbered from 0, and their leaderboards. The present season has the next number.
ALTER TABLE games ADD COLUMN season INTEGER NOT NULL DEFAULT 0;
CREATE TABLE seasons (
  number INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  ended_at INTEGER NOT NULL
) STRICT;
CREATE TABLE season_players (
  player INTEGER NOT NULL,
  season INTEGER NOT NULL,
  rating REAL NOT NULL,
  provisional INTEGER NOT NULL,
  wins INTEGER NOT NULL,
  draws INTEGER NOT NULL,
  losses INTEGER NOT NULL,
  PRIMARY KEY (player, season)
) STRICT, WITHOUT ROWID;
CREATE INDEX season_leaderboards ON season_players (season, provisional, rating DESC, player);

-- Each has one row, which stamps.hpp explains. The table `identity` belongs to no format, and
-- identity.hpp says why.
CREATE TABLE stamp_a (stamp BLOB NOT NULL) STRICT;
CREATE TABLE stamp_b (stamp BLOB NOT NULL) STRICT;
)sql"});

std::string caseless_of(std::span<const std::string_view> arguments) {
  return PlayerName::of(arguments[0]).caseless;
}

std::string skeleton_of(std::span<const std::string_view> arguments) {
  return PlayerName::of(arguments[0]).skeleton;
}

/// A damaged game gets no cells, and does not keep the others from being migrated.
std::string winning_cells_of(std::span<const std::string_view> arguments) {
  const auto size = [&](std::size_t index) {
    const std::vector<int> numbers = columns::numbers_in(arguments[index]);
    return numbers.empty() ? 1 : std::clamp(numbers.front(), 1, proto::Bounds::side);
  };
  try {
    const auto board =
        replay_moves({size(0), size(1), size(2)}, Seat::x, columns::numbers_in(arguments[3]));
    return board ? columns::cells_text(board->winning_cells()) : "";
  } catch (const Corruption&) {
    return "";
  }
}

}  // namespace

std::span<const std::string_view> migrations() { return all_steps; }

void migrate(sqlite::Database& database, std::span<const std::string_view> steps) {
  const std::int64_t version = database.number("PRAGMA user_version");
  refuse_if_newer(version, steps.size());
  if (version == std::ssize(steps)) return;
  database.define("caseless_of", 1, caseless_of);
  database.define("skeleton_of", 1, skeleton_of);
  database.define("winning_cells_of", 4, winning_cells_of);
  try {
    database.execute("BEGIN IMMEDIATE");
    for (const std::string_view step : steps.subspan(static_cast<std::size_t>(version))) {
      database.execute(std::string(step));
    }
    database.execute(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}; COMMIT",
                                 application_id, steps.size()));
  } catch (const StoreError&) {
    database.roll_back();
    throw;
  }
}

void refuse_if_newer(std::int64_t version, std::size_t known) {
  if (version >= 0 && std::cmp_less_equal(version, known)) return;
  throw StoreError(fmt::format(
      "a newer connectn-server wrote it, in format {}, and this one reads up to format {}", version,
      known));
}

}  // namespace connectn::server
