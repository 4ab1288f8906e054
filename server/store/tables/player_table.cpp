#include "server/store/tables/player_table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "server/store/tables/ban_table.hpp"
#include "server/store/tables/columns.hpp"

namespace connectn::server {
namespace {

using namespace columns;

constexpr const char* player_columns =
    "id, name, caseless, skeleton, key_hash, rating, deviation, volatility, rated_at, "
    "wins, draws, losses, topic, blocked";

/// Who may be on the leaderboard at the moment ?1. The indexes by rating leave out the same players
/// as the first condition.
std::string is_ranked() {
  return fmt::format(" AND wins + draws + losses > 0 AND {} ORDER BY rating DESC, id",
                     BanTable::player_is_not_banned);
}

std::string select_players(const std::string& rest) {
  return std::string("SELECT ") + player_columns + " FROM players WHERE " + rest;
}

StoredPlayer read_player(sqlite::Rows& row) {
  StoredPlayer player{.id = row.number(),
                      .name = {read_name(row), std::string(row.text()), std::string(row.text())}};
  const auto key = read_hash(row);
  player.key = key.value_or(TokenHash{});
  player.removed = !key;
  player.rating = {row.real(), row.real(), row.real()};
  const auto& [value, deviation, volatility] = player.rating;
  if (!std::isfinite(value + deviation + volatility) || deviation <= 0 || volatility <= 0) {
    throw Corruption("a player's rating is out of range");
  }
  player.rated_at = WallTime(Millis(row.number()));
  player.wins = read_count(row);
  player.draws = read_count(row);
  player.losses = read_count(row);
  if (!row.skip_null()) player.topic = row.text();
  for (const int id : numbers_in(row.text())) player.blocked.push_back(id);
  return player;
}

}  // namespace

PlayerTable::PlayerTable(sqlite::Database& database)
    : database_(database),
      put_(database, std::string("REPLACE INTO players (") + player_columns +
                         ", established_until) VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)"),
      by_key_(database, select_players("key_hash = ?")),
      by_name_(database, select_players("name = ? OR caseless = ? OR skeleton = ? ORDER BY +id")),
      entered_(database, select_players("id IN (SELECT player FROM entrants WHERE tournament = ?)"
                                        " ORDER BY id")),
      established_(database, select_players("established_until IS NOT NULL" + is_ranked())),
      provisional_(database, select_players("established_until IS NULL AND key_hash IS NOT NULL" +
                                            is_ranked() + " LIMIT ?2")),
      mark_provisional_(database,
                        "UPDATE players SET established_until = NULL WHERE id IN"
                        " (SELECT id FROM players WHERE established_until <= ? LIMIT 500)") {}

void PlayerTable::put(const StoredPlayer& player) {
  const auto unless_removed = [&](auto value) {
    return player.removed ? std::nullopt : std::optional(value);
  };
  const auto& [value, deviation, volatility] = player.rating;
  put_.run(player.id, unless_removed(player.name.text), unless_removed(player.name.caseless),
           unless_removed(player.name.skeleton), unless_removed(player.key), sqlite::Real{value},
           sqlite::Real{deviation}, sqlite::Real{volatility}, player.rated_at, player.wins,
           player.draws, player.losses, player.topic,
           fmt::format("{}", fmt::join(player.blocked, ",")),
           player.removed ? std::nullopt : player.established_until());
}

std::optional<StoredPlayer> PlayerTable::find(const TokenHash& key) {
  return by_key_.query(key).first(read_player);
}

StoredPlayer PlayerTable::at(PlayerId id) {
  auto player = sqlite::Statement(database_, select_players("id = ?")).query(id).first(read_player);
  if (!player) throw Corruption("a game names a player who does not exist");
  return *std::move(player);
}

// This looks for the text too, as a later version of Unicode may give a stored name other keys.
std::vector<StoredPlayer> PlayerTable::namesakes(const PlayerName& name) {
  return by_name_.query(name.text, name.caseless, name.skeleton).all(read_player);
}

std::vector<StoredPlayer> PlayerTable::entered_in(TournamentId tournament) {
  return entered_.query(tournament).all(read_player);
}

std::vector<StoredPlayer> PlayerTable::in_use() {
  sqlite::Statement select(
      database_,
      select_players("id IN (SELECT x_player FROM rooms UNION SELECT o_player FROM rooms UNION"
                     " SELECT opponent FROM rooms UNION"
                     " SELECT player FROM entrants WHERE tournament IN"
                     " (SELECT id FROM tournaments WHERE status = 'running')) ORDER BY id"));
  return select.query().all(read_player);
}

PlayerId PlayerTable::last_id() { return database_.number("SELECT max(id) FROM players"); }

std::vector<StoredPlayer> PlayerTable::best(const LeaderboardQuery& query) {
  std::vector<StoredPlayer> best;
  std::vector<StoredPlayer> others;
  for (auto row = established_.query(query.now); best.size() < query.limit && row.next();) {
    StoredPlayer player = read_player(row);
    (player.is_provisional(query.now) ? others : best).push_back(std::move(player));
  }
  const std::size_t places = query.limit - best.size();
  for (auto row = provisional_.query(query.now, static_cast<std::int64_t>(places)); row.next();) {
    others.push_back(read_player(row));
  }
  std::ranges::sort(others, {}, [](const StoredPlayer& player) {
    return std::pair(-player.rating.value, player.id);
  });
  others.resize(std::min(others.size(), places));
  std::ranges::move(others, std::back_inserter(best));
  return best;
}

void PlayerTable::start_all_afresh() {
  const auto [value, deviation, volatility] = competition::Rating{};
  sqlite::Statement(
      database_,
      "UPDATE players SET rating = ?, deviation = ?, volatility = ?, established_until = NULL,"
      " wins = 0, draws = 0, losses = 0 WHERE wins + draws + losses > 0")
      .run(sqlite::Real{value}, sqlite::Real{deviation}, sqlite::Real{volatility});
}

bool PlayerTable::mark_idle_as_provisional(WallTime now) {
  mark_provisional_.run(now);
  return database_.changed_rows() > 0;
}

}  // namespace connectn::server
