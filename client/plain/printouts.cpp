#include "client/plain/printouts.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include "client/plain/fitted_table.hpp"
#include "client/players/player_lists.hpp"
#include "proto/text/board_text.hpp"

namespace connectn::client {

std::string rooms_text(const proto::Rooms& rooms, const proto::Server& server, ListFormat format) {
  if (format == ListFormat::json) return json_text(rooms);
  if (format == ListFormat::csv) return csv_text(table_of(rooms, server));
  if (rooms.rooms.empty()) {
    return fmt::format("No public rooms. To open one: connectn create {} --public", server.text());
  }
  return proto::rooms_table(
      rooms, "INVITE", [&](const std::string& code) { return proto::Invite{server, code}.text(); });
}

std::string leaderboard_text(const proto::Leaderboard& leaderboard, ListFormat format) {
  if (format == ListFormat::json) return json_text(leaderboard);
  if (format == ListFormat::csv) return csv_text(table_of(leaderboard));
  std::vector<std::vector<std::string>> rows{{"RANK", "NAME", "RATING", "WINS", "DRAWS", "LOSSES"}};
  for (const proto::RatedPlayer& player : leaderboard.players) {
    rows.push_back({std::to_string(rows.size()), player.name, rating_of(player),
                    std::to_string(player.wins), std::to_string(player.draws),
                    std::to_string(player.losses)});
  }
  const bool is_empty = leaderboard.players.empty();
  std::vector<std::string> lines =
      is_empty ? std::vector{empty_leaderboard_text(leaderboard)} : fitted_rows(rows);
  if (leaderboard.season) lines.insert(lines.begin(), "Season " + *leaderboard.season);
  if (!is_empty && leaderboard.players.back().provisional) lines.emplace_back(provisional_text);
  if (!leaderboard.seasons.empty()) {
    lines.push_back(fitted_sentence(
        fmt::format("Past seasons, for --season: {}", fmt::join(leaderboard.seasons, ", "))));
  }
  return fmt::format("{}", fmt::join(lines, "\n"));
}

std::string profile_text(const proto::Profile& profile) {
  const auto& name = profile.player.name;
  const std::string standing = fitted_sentence(name + ": " + standing_text(profile.player));
  return profile.blocked ? standing + '\n' + fitted_sentence(blocked_text(name)) : standing;
}

std::string games_text(std::span<const GameSummary> games, ListFormat format, bool numbered) {
  if (format == ListFormat::json) return json_text(table_of(games), "games");
  if (format == ListFormat::csv) return csv_text(table_of(games));
  if (games.empty()) return "No games to show.";
  std::vector<std::vector<std::string>> rows{{"STATUS", "OPPONENT", "GAME", "WHEN"}};
  for (const GameSummary& game : games) {
    rows.push_back({status_text(game), opponent_text(game), settings_text(game), time_text(game)});
  }
  for (std::size_t k = 0; numbered && k < rows.size(); ++k) {
    rows[k].insert(rows[k].begin(), k == 0 ? "" : fmt::format("{}.", k));
  }
  std::vector<std::string> texts = fitted_rows(rows);
  for (std::size_t k = 0; !numbered && k < games.size(); ++k) {
    texts[k + 1] += '\n' + (games[k].is_private() ? fmt::format("  {}", private_game_text)
                                                  : fitted_command(command_for(games[k])));
  }
  return fmt::format("{}", fmt::join(texts, "\n"));
}

}  // namespace connectn::client
