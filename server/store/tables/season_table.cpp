#include "server/store/tables/season_table.hpp"

#include "server/store/tables/columns.hpp"

namespace connectn::server {

SeasonTable::SeasonTable(sqlite::Database& database)
    : database_(database),
      best_(database,
            "SELECT name, filed.rating, provisional, filed.wins, filed.draws, filed.losses"
            " FROM season_players AS filed JOIN players ON id = player"
            " WHERE season = ? AND filed.wins + filed.draws + filed.losses > 0"
            " ORDER BY provisional, filed.rating DESC, player LIMIT ?") {}

std::vector<std::string> SeasonTable::names() {
  return sqlite::Statement(database_, "SELECT name FROM seasons ORDER BY number")
      .query()
      .all(columns::read_name);
}

std::vector<proto::RatedPlayer> SeasonTable::best(int season, std::size_t limit) {
  using namespace columns;
  return best_.query(season, static_cast<std::int64_t>(limit)).all([](sqlite::Rows& row) {
    return proto::RatedPlayer{read_name(row),    competition::Rating{row.real()}.rounded(),
                              row.number() != 0, read_count(row),
                              read_count(row),   read_count(row)};
  });
}

void SeasonTable::file(const FiledSeason& season, std::span<const StoredPlayer> leaderboard) {
  sqlite::Statement(database_, "INSERT INTO seasons (number, name, ended_at) VALUES (?,?,?)")
      .run(season.number, season.name, season.ended_at);
  sqlite::Statement add(
      database_,
      "INSERT INTO season_players (player, season, rating, provisional, wins, draws, losses)"
      " VALUES (?,?,?,?,?,?,?)");
  for (const StoredPlayer& player : leaderboard) {
    add.run(player.id, season.number, sqlite::Real{player.rating.value},
            player.is_provisional(season.ended_at), player.wins, player.draws, player.losses);
  }
}

void SeasonTable::refund(int season, const Refund& refund) {
  sqlite::Statement(database_,
                    "UPDATE season_players SET rating = max(rating - ?, ?), wins = wins - ?,"
                    " draws = draws - ?, losses = losses - ? WHERE player = ? AND season = ?")
      .run(refund.rating, sqlite::Real{competition::Rating::least_value}, refund.wins, refund.draws,
           refund.losses, refund.player, season);
}

void SeasonTable::forget(PlayerId player) {
  sqlite::Statement(database_, "DELETE FROM season_players WHERE player = ?").run(player);
}

}  // namespace connectn::server
