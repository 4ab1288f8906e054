#include "client/ladder/alert_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client/players/player_lists.hpp"
#include "proto/text/wording.hpp"

namespace connectn::client {

std::string waiting_count_text(std::span<const GameSummary> waiting) {
  if (waiting.empty()) return "";
  const auto challenges = std::ranges::count_if(waiting, &GameSummary::is_challenge_to_me);
  const auto moves = std::ssize(waiting) - challenges;
  return fmt::format("{}{}{} {} for you.", moves > 0 ? proto::counted(moves, "move") : "",
                     moves > 0 && challenges > 0 ? " and " : "",
                     challenges > 0 ? proto::counted(challenges, "challenge") : "",
                     waiting.size() == 1 ? "waits" : "wait");
}

std::string other_games_text(std::size_t count) {
  if (count == 0) return "No other game waits for you.";
  return fmt::format("{} other {} for you.", count, count == 1 ? "game waits" : "games wait");
}

std::string waiting_game_text(const GameSummary& game) {
  if (game.is_challenge_to_me()) {
    return fmt::format("{} challenges you to {}", opponent_text(game), settings_text(game));
  }
  return fmt::format("Your turn against {}{}", opponent_text(game),
                     game.due_in ? ", " + time_text(game) : "");
}

ExportTable waiting_table(std::span<const GameSummary> waiting) {
  ExportTable table = table_of(waiting);
  table.columns.insert(table.columns.begin(), {"what", "message", "command"});
  for (std::size_t k = 0; k < waiting.size(); ++k) {
    const GameSummary& game = waiting[k];
    const proto::AlertKind what =
        game.is_challenge_to_me() ? proto::AlertKind::challenge : proto::AlertKind::your_turn;
    table.rows[k].insert(table.rows[k].begin(), {std::string(proto::enum_name(what)),
                                                 waiting_game_text(game) + '.', command_for(game)});
  }
  return table;
}

}  // namespace connectn::client
