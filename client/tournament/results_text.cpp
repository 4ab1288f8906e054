#include "client/tournament/results_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ranges>

#include "client/tournament/standings_text.hpp"
#include "proto/text/columns.hpp"
#include "proto/text/results_tables.hpp"
#include "proto/text/wording.hpp"

namespace connectn::client {
namespace {

using TextRows = std::vector<std::vector<std::string>>;

std::string heading_of(const proto::Standings& standings) {
  return fmt::format("{}. {}", standings.plan.title.value_or("Tournament"),
                     progress_text(standings));
}

/// Such as "registered, 2 missed, 3 crash".
std::string notes_on(const proto::Standings& standings, const proto::Standing& player) {
  std::vector<std::string> notes{player.registered ? "registered" : "",
                                 whereabouts_text(standings, player)};
  const auto& [crash, illegal, silence] = player.forfeits;
  for (const auto& [count, word] : {std::pair(player.missed, "missed"),
                                    {crash, "lost by crash"},
                                    {illegal, "lost by illegal answer"},
                                    {silence, "lost by silence"}}) {
    if (count > 0) notes.push_back(fmt::format("{} {}", count, word));
  }
  std::erase(notes, "");
  return fmt::format("{}", fmt::join(notes, ", "));
}

/// What follows a table of the standings, with a newline before each sentence.
std::string footnotes(const proto::Standings& standings, std::ptrdiff_t shown) {
  std::string text;
  if (standings.entrants > shown) text += fmt::format("\nAnd {} more.", standings.entrants - shown);
  if (!std::ranges::all_of(standings.players, &proto::Standing::counted)) {
    text +=
        "\nWhoever played fewer than half of their games, or none, is not counted, nor are their "
        "games.";
  }
  if (standings.plan.seed && standings.plan.random_opening > 0) {
    text += fmt::format("\nFor the same openings again, create it with --seed {}.",
                        *standings.plan.seed);
  }
  return text;
}

std::string standings_lines(const proto::Standings& standings) {
  const std::vector<proto::Standing> players = listed_players(standings);
  if (players.empty()) return heading_of(standings);
  const bool has_shares = is_ranked_by_share(standings);
  TextRows rows{{"RANK", "NAME", "POINTS", "WON", "DRAWN", "LOST", "TIE-BREAK", ""}};
  if (has_shares) rows.front().insert(rows.front().begin() + 2, "SHARE");
  for (const proto::Standing& it : players) {
    auto& row = rows.emplace_back();
    row = {rank_text(it),
           it.name,
           points_text(it.points),
           std::to_string(it.wins),
           std::to_string(it.draws),
           std::to_string(it.losses),
           points_text(it.tie_break),
           notes_on(standings, it)};
    if (has_shares) row.insert(row.begin() + 2, it.share ? share_text(*it.share) : "");
  }
  return heading_of(standings) + '\n' + proto::aligned_columns(rows) +
         footnotes(standings, std::ssize(players));
}

std::string cross_table_lines(const proto::Standings& standings) {
  TextRows rows{{"", "NAME", "POINTS"}};
  for (const proto::Standing& it : standings.players) {
    if (it.against.empty()) continue;
    const std::size_t own = rows.size() - 1;
    rows.front().push_back(std::to_string(own + 1));
    auto& row = rows.emplace_back();
    row = {std::to_string(own + 1), it.name, it.counted ? points_text(it.points) : "-"};
    for (std::size_t k = 0; k < it.against.size(); ++k) {
      row.push_back(k == own ? "." : it.against[k]);
    }
  }
  if (rows.size() == 1) return heading_of(standings);
  for (auto& row : rows) row.resize(rows.front().size());
  return fmt::format(
      "{}\n{}\nEach letter is a game of the row's entrant: W won, D drawn, L lost, + won without "
      "playing, - missed.{}",
      heading_of(standings), proto::aligned_columns(rows),
      footnotes(standings, std::ssize(rows) - 1));
}

std::string score_text(const std::optional<proto::Ending>& ending) {
  if (!ending || ending->reason == EndReason::aborted) return "none";
  if (ending->is_void) return "void";
  if (proto::nobody_came(*ending)) return "0-0";
  if (!ending->winner) return "draw";
  return ending->winner == Seat::x ? "1-0" : "0-1";
}

/// The word of the protocol, such as "line", or "crash" in place of "resigned".
std::string_view ending_word(const std::optional<proto::Ending>& ending) {
  if (!ending) return "unfinished";
  if (ending->cause) return proto::enum_name(*ending->cause);
  return ending->reason ? proto::enum_name(*ending->reason) : "";
}

}  // namespace

std::string standings_text(const proto::Standings& standings, ListFormat format) {
  if (format == ListFormat::csv) return proto::csv_text(proto::standings_table(standings));
  return format == ListFormat::json ? json_text(standings) : standings_lines(standings);
}

std::string cross_table_text(const proto::Standings& standings, ListFormat format) {
  if (format == ListFormat::csv) return proto::csv_text(proto::cross_table(standings));
  return format == ListFormat::json ? json_text(standings) : cross_table_lines(standings);
}

std::string tournament_games_text(const proto::Games& games, ListFormat format) {
  if (format == ListFormat::csv) return proto::csv_text(proto::games_table(games.games));
  if (format == ListFormat::json) return json_text(games);
  if (games.games.empty()) return "No game has ended yet.";
  TextRows rows{{"ROOM", "X", "O", "RESULT", "BY", "MOVES"}};
  for (const proto::ListedGame& game : games.games | std::views::reverse) {
    rows.push_back({game.room.value_or(""), proto::name_of(game.players, Seat::x),
                    proto::name_of(game.players, Seat::o), score_text(game.result),
                    std::string(ending_word(game.result)), proto::spaced_moves(game)});
  }
  return proto::aligned_columns(rows);
}

}  // namespace connectn::client
