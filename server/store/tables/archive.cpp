#include "server/store/tables/archive.hpp"

#include <algorithm>
#include <limits>

#include <fmt/format.h>

#include "server/store/tables/columns.hpp"

namespace connectn::server {
namespace {

using namespace columns;

/// The moves come last, because a list of games does not need them.
std::string game_columns() {
  return settings_columns(proto::GameKind::room) +
         ", code, game, first_seat, x_name, x_wins, x_player, "
         "o_name, o_wins, o_bot, o_player, winner, reason, cause, swapped, "
         "ended_at, x_before, x_after, o_before, o_after, void, season, tournament, winning_cells, "
         "moves";
}

/// The query for a page of one player's games. One half finds the games played as X and the other
/// those played as O. Each walks an index from the cursor down, and SQLite merges the two.
std::string select_page(std::string_view index, std::string_view condition) {
  return fmt::format(
      "SELECT id, {0} FROM games INDEXED BY {2}_of_x WHERE x_player = ?1 AND id < ?2 {1} UNION ALL "
      "SELECT id, {0} FROM games INDEXED BY {2}_of_o WHERE o_player = ?1 AND id < ?2 {1} ORDER BY "
      "id DESC LIMIT ?3",
      game_columns(), condition, index);
}

/// The `games` table stores moments in seconds, where the other tables use milliseconds.
std::int64_t seconds_of(WallTime time) { return std::chrono::system_clock::to_time_t(time); }

StoredGame read_without_moves(sqlite::Rows& row) {
  StoredGame game;
  game.settings = read_settings(row, proto::GameKind::room);
  game.room = read_code(row);
  game.number = read_count(row);
  game.first = read_word<Seat>(row);
  game.players.x = {.name = read_name(row), .wins = read_count(row), .id = read_number_if(row)};
  game.players.o = {.name = read_name(row),
                    .wins = read_count(row),
                    .bot = read_bot(row),
                    .id = read_number_if(row)};
  game.result = read_result(row);
  game.swapped = row.number() != 0;
  game.end = {WallTime(std::chrono::seconds(row.number())), read_ratings(row), row.number() != 0};
  game.season = read_count(row);
  game.tournament = read_number_if(row);
  game.winning_cells = read_cells(row);
  return game;
}

StoredGame read_archived_game(sqlite::Rows& row) {
  StoredGame game = read_without_moves(row);
  game.moves = read_moves(row);
  if (!replay_moves(game.settings.shape, game.first, game.moves)) {
    throw Corruption("an archived game breaks the rules");
  }
  return game;
}

}  // namespace

Archive::Archive(sqlite::Database& database)
    : database_(database),
      add_(database, fmt::format("INSERT INTO games ({}) VALUES ({})", game_columns(),
                                 parameters_for(game_columns()))),
      find_(database, "SELECT " + game_columns() +
                          " FROM games WHERE code = ? AND game BETWEEN ? AND ?"
                          " ORDER BY game DESC LIMIT 1"),
      own_page_(database, select_page("games", "")),
      public_page_(database, select_page("public_games", "AND (rated OR tournament IS NOT NULL)")),
      tournament_page_(database, fmt::format("SELECT id, {} FROM games WHERE tournament = ?1 AND "
                                             "id < ?2 ORDER BY id DESC LIMIT ?3",
                                             game_columns())),
      has_(database, "SELECT 1 FROM games WHERE code = ? LIMIT 1"),
      remove_empty_(database,
                    "DELETE FROM games WHERE code = ? AND moves = '' AND x_before IS NULL AND "
                    "tournament IS NULL"),
      prune_(database,
             "DELETE FROM games WHERE id IN (SELECT id FROM games ORDER BY id LIMIT 500)"
             " AND ended_at < ?") {}

void Archive::add(const StoredGame& game) {
  const auto& [x, o] = game.players;
  add_.run(settings_values(game.settings, proto::GameKind::room), game.room, game.number,
           game.first, x.name, x.wins, x.id, o.name, o.wins, o.bot, o.id,
           result_values(game.result), game.swapped, seconds_of(game.end.at),
           ratings_values(game.end.ratings), game.end.is_void, game.season, game.tournament,
           cells_text(game.winning_cells), moves_text(game.moves));
}

std::optional<StoredGame> Archive::find(const std::string& room, std::optional<int> number) {
  return find_.query(room, number.value_or(1), number.value_or(std::numeric_limits<int>::max()))
      .first(read_archived_game);
}

GamePage Archive::page(const GamesQuery& query) {
  GamePage page;
  std::int64_t last_id = 0;
  sqlite::Statement& of_player = query.for_stranger ? public_page_ : own_page_;
  sqlite::Statement& select = query.tournament ? tournament_page_ : of_player;
  const std::int64_t before = query.before.value_or(std::numeric_limits<std::int64_t>::max());
  for (auto row = select.query(query.tournament.value_or(query.player), before, query.limit + 1);
       row.next();) {
    if (std::ssize(page.games) == query.limit ||
        (query.with_moves && page.moves > proto::Bounds::listed_moves)) {
      page.next = last_id;
      break;
    }
    last_id = row.number();
    if (query.with_moves) {
      page.moves += std::ssize(page.games.emplace_back(read_archived_game(row)).moves);
      continue;
    }
    page.games.push_back(read_without_moves(row));
    const std::string_view moves = row.text();
    if (!moves.empty()) page.moves += 1 + std::ranges::count(moves, ',');
  }
  return page;
}

void Archive::forget(PlayerId player) {
  for (const char seat : {'x', 'o'}) {
    sqlite::Statement(
        database_,
        fmt::format("UPDATE games SET {0}_name = ?, {0}_player = NULL WHERE {0}_player = ?", seat))
        .run(removed_name, player);
  }
}

void Archive::rename(const RenamedPlayer& renamed) {
  for (const char seat : {'x', 'o'}) {
    sqlite::Statement(
        database_,
        fmt::format("UPDATE games SET {0}_name = (SELECT name FROM players WHERE id = ?1)"
                    " WHERE {0}_player = ?1 AND {0}_name = ?2",
                    seat))
        .run(renamed.player, renamed.old_name);
  }
}

void Archive::make_void(const VoidedGame& game) {
  sqlite::Statement(database_, "UPDATE games SET void = 1 WHERE code = ? AND game = ?")
      .run(game.room, game.number);
}

void Archive::hide(const HiddenName& hidden) {
  for (const char seat : {'x', 'o'}) {
    sqlite::Statement(
        database_,
        fmt::format("UPDATE games SET {0}_name = ? WHERE tournament = ? AND {0}_name = ?", seat))
        .run(hidden.replacement, hidden.tournament, hidden.name);
  }
}

void Archive::for_each(sqlite::Database& database, const GameVisitor& visit) {
  sqlite::Statement all(
      database, fmt::format("SELECT (SELECT code FROM tournaments WHERE id = games.tournament), {}"
                            " FROM games ORDER BY id",
                            game_columns()));
  for (auto row = all.query(); row.next();) {
    auto tournament = row.skip_null() ? std::nullopt : std::optional(read_code(row));
    visit(read_archived_game(row), std::move(tournament));
  }
}

bool Archive::prune(WallTime ended_before) {
  prune_.run(seconds_of(ended_before));
  return database_.changed_rows() > 0;
}

}  // namespace connectn::server
