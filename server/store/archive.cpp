#include "server/store/archive.hpp"

#include <limits>

#include "server/store/columns.hpp"

namespace connectn::server {
namespace {

using namespace columns;

constexpr const char* game_columns =
    "code, game, row_count, column_count, n, first_seat, moves, "
    "x_name, x_wins, o_name, o_wins, o_bot, winner, reason";

Board replayed(const proto::Record& record) {
  Board board(record.shape);
  Seat seat = record.first;
  for (const int column : record.moves) {
    if (!board.drop(column, seat)) throw Damaged("an archived game breaks the rules");
    seat = other(seat);
  }
  return board;
}

proto::Record read_record(sqlite::Rows& row) {
  proto::Record record;
  record.room = read_code(row);
  record.game = read_count(row);
  record.shape = read_shape(row);
  record.first = read_word<Seat>(row);
  record.moves = read_moves(row);
  record.players.x = {.name = read_name(row), .wins = read_count(row)};
  record.players.o = {.name = read_name(row), .wins = read_count(row), .bot = read_bot(row)};
  const Board board = replayed(record);
  if (const auto result = read_result(row)) {
    record.result = {result->winner, result->reason, board.winning_cells()};
  }
  return record;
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

void Archive::add(const proto::Record& record) {
  const auto& [x, o] = record.players;
  const proto::Ending ending = record.result.value_or(proto::Ending{});
  add_.run(record.room, record.game, record.shape.rows, record.shape.cols, record.shape.n,
           proto::word_for(record.first), moves_text(record.moves), x->name, x->wins, o->name,
           o->wins, o->bot, word_if(ending.winner), word_if(ending.reason));
}

std::optional<proto::Record> Archive::find(const std::string& room, std::optional<int> number) {
  auto row =
      find_.query(room, number.value_or(1), number.value_or(std::numeric_limits<int>::max()));
  return row.next() ? std::optional(read_record(row)) : std::nullopt;
}

bool Archive::prune(std::chrono::days age) {
  prune_.run(std::chrono::seconds(age).count());
  return database_.changed_rows() > 0;
}

}  // namespace connectn::server
