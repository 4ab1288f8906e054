#include "server/store/archive.hpp"

#include <limits>

#include "server/store/columns.hpp"

namespace connectn::server {
namespace {

using namespace columns;

constexpr const char* game_columns =
    "code, game, row_count, column_count, n, first_seat, moves, "
    "x_name, x_wins, o_name, o_wins, o_bot, winner, reason";

StoredGame read_archived_game(sqlite::Rows& row) {
  StoredGame game;
  game.room = read_code(row);
  game.number = read_count(row);
  game.shape = read_shape(row);
  game.first = read_word<Seat>(row);
  game.moves = read_moves(row);
  game.players.x = {.name = read_name(row), .wins = read_count(row)};
  game.players.o = {.name = read_name(row), .wins = read_count(row), .bot = read_bot(row)};
  game.result = read_result(row);
  if (!replay_moves(game.shape, game.first, game.moves)) {
    throw Corruption("an archived game breaks the rules");
  }
  return game;
}

}  // namespace

Archive::Archive(sqlite::Database& database)
    : database_(database),
      add_(database, std::string("INSERT INTO games (ended_at, ") + game_columns +
                         ") VALUES (unixepoch(),?,?,?,?,?,?,?,?,?,?,?,?,?,?)"),
      find_(database, std::string("SELECT ") + game_columns +
                          " FROM games WHERE code = ? AND game BETWEEN ? AND ?"
                          " ORDER BY game DESC LIMIT 1"),
      has_(database, "SELECT 1 FROM games WHERE code = ? LIMIT 1"),
      remove_empty_(database, "DELETE FROM games WHERE code = ? AND moves = ''"),
      prune_(database,
             "DELETE FROM games WHERE id IN (SELECT id FROM games ORDER BY id LIMIT 500)"
             " AND ended_at < unixepoch() - ?") {}

void Archive::add(const StoredGame& game) {
  const auto& [x, o] = game.players;
  add_.run(game.room, game.number, game.shape.rows, game.shape.cols, game.shape.n,
           proto::word_for(game.first), moves_text(game.moves), x.name, x.wins, o.name, o.wins,
           o.bot, word_if(game.result ? game.result->winner : std::nullopt),
           word_if(part_of(game.result, &Result::reason)));
}

std::optional<StoredGame> Archive::find(const std::string& room, std::optional<int> number) {
  auto row =
      find_.query(room, number.value_or(1), number.value_or(std::numeric_limits<int>::max()));
  return row.next() ? std::optional(read_archived_game(row)) : std::nullopt;
}

bool Archive::prune(std::chrono::days age) {
  prune_.run(std::chrono::seconds(age).count());
  return database_.changed_rows() > 0;
}

}  // namespace connectn::server
