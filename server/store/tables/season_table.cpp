#include "server/store/tables/season_table.hpp"

#include "server/store/tables/ban_table.hpp"
#include "server/store/tables/columns.hpp"

namespace connectn::server {

SeasonTable::SeasonTable(sqlite::Database& database)
    : database_(database),
      best_(database,
            std::string(
                "SELECT name, filed.rating, provisional, filed.wins, filed.draws, filed.losses"
                " FROM season_players AS filed JOIN players ON id = player"
                " WHERE season = ?2 AND filed.wins + filed.draws + filed.losses > 0 AND ") +
                BanTable::player_is_not_banned +
                " ORDER BY provisional, filed.rating DESC, player LIMIT ?3") {}

std::vector<std::string> SeasonTable::names() {
  return sqlite::Statement(database_, "SELECT name FROM seasons ORDER BY number")
      .query()
      .all(columns::read_name);
}

std::vector<proto::RatedPlayer> SeasonTable::best(const LeaderboardQuery& query) {
  using namespace columns;
  return best_.query(query.now, query.season, static_cast<std::int64_t>(query.limit))
      .all([](sqlite::Rows& row) {
        return proto::RatedPlayer{read_name(row),    competition::Rating{row.real()}.rounded(),
                                  row.number() != 0, read_count(row),
                                  read_count(row),   read_count(row)};
      });
}

void SeasonTable::file(const FiledSeason& season) {
  sqlite::Statement(database_, "INSERT INTO seasons (number, name, ended_at) VALUES (?,?,?)")
      .run(season.number, season.name, season.ended_at);
  sqlite::Statement(
      database_,
      "INSERT INTO season_players (player, season, rating, provisional, wins, draws, losses)"
      " SELECT id, ?, rating, ifnull(established_until <= ?, TRUE), wins, draws, losses"
      " FROM players WHERE key_hash IS NOT NULL AND wins + draws + losses > 0")
      .run(season.number, season.ended_at);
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
