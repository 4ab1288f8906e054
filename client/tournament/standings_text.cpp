#include "client/tournament/standings_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "proto/json/codec.hpp"
#include "proto/messages/unicode.hpp"
#include "proto/text/columns.hpp"
#include "proto/text/numbers.hpp"
#include "proto/text/wording.hpp"

namespace connectn::client {
namespace {

using proto::TournamentStatus;

std::string counted_points(double points) {
  return points_text(points) + (points == 1 ? " point" : " points");
}

ExportTable standings_table(const proto::Standings& standings) {
  ExportTable table{{"rank", "name", "points", "wins", "draws", "losses", "tie_break", "registered",
                     "withdrawn"}};
  for (const proto::Standing& it : standings.players) {
    table.rows.push_back({std::int64_t{it.rank}, it.name, it.points, std::int64_t{it.wins},
                          std::int64_t{it.draws}, std::int64_t{it.losses}, it.tie_break,
                          it.registered, it.withdrawn});
  }
  return table;
}

std::string standings_lines(const proto::Standings& standings) {
  std::string text =
      fmt::format("{}. {}", standings.plan.title.value_or("Tournament"), progress_text(standings));
  const std::vector<proto::Standing> players = listed_players(standings);
  if (players.empty()) return text;
  std::vector<std::vector<std::string>> rows{
      {"RANK", "NAME", "POINTS", "WON", "DRAWN", "LOST", "TIE-BREAK", ""}};
  for (const proto::Standing& it : players) {
    std::string notes = whereabouts_text(standings, it);
    if (it.registered) notes.insert(0, notes.empty() ? "registered" : "registered, ");
    rows.push_back({std::to_string(it.rank), it.name, points_text(it.points),
                    std::to_string(it.wins), std::to_string(it.draws), std::to_string(it.losses),
                    points_text(it.tie_break), std::move(notes)});
  }
  text += '\n' + proto::aligned_columns(rows);
  const auto unlisted = standings.entrants - std::ssize(players);
  return unlisted > 0 ? fmt::format("{}\nAnd {} more.", text, unlisted) : text;
}

/// Such as "Arena of 20 minutes".
std::string format_text(const proto::TournamentPlan& plan) {
  const proto::FormatTraits& traits = proto::traits_of(plan.format);
  const auto& length = traits.length;
  return fmt::format(
      fmt::runtime(traits.summary),
      length ? proto::counted((plan.*length->member).value_or(length->usual), length->unit) : "");
}

}  // namespace

std::string plan_text(const proto::TournamentPlan& plan) {
  const auto& [shape, clock, rules] = plan.settings;
  return fmt::format(
      "{}. {}{}.", format_text(plan),
      proto::settings_text(shape, clock ? std::optional(proto::ClockState{*clock}) : std::nullopt,
                           rules),
      plan.random_opening > 0 ? ", random openings" : "");
}

std::string progress_text(const proto::Standings& standings, Millis age) {
  const std::string entrants = proto::counted(standings.entrants, "entrant");
  if (standings.status == TournamentStatus::waiting) return "Not started: " + entrants + '.';
  std::string games = proto::counted(standings.finished, "game");
  if (standings.status == TournamentStatus::over)
    return fmt::format("Over: {}, {}.", entrants, games);
  if (proto::traits_of(standings.plan.format).pairs_everybody && standings.plan.games) {
    const std::int64_t pairs = std::int64_t{standings.entrants} * (standings.entrants - 1) / 2;
    games = fmt::format("{} of {} games", standings.finished, pairs * *standings.plan.games);
  }
  const std::string text = fmt::format("Running: {}, {} played", entrants, games);
  if (!standings.ends_in) return text + '.';
  if (*standings.ends_in <= age) return text + ". The last games are finishing.";
  return fmt::format("{}, {} left.", text, proto::clock_text(*standings.ends_in - age));
}

std::string points_text(double points) { return fmt::format("{:.10g}", points); }

const proto::ListedRoom* game_of(const proto::Standings& standings, const proto::Standing& player) {
  const auto game = std::ranges::find_if(standings.playing, [&](const proto::ListedRoom& it) {
    return proto::name_of(it.players, Seat::x) == player.name ||
           proto::name_of(it.players, Seat::o) == player.name;
  });
  return game == standings.playing.end() ? nullptr : &*game;
}

std::string whereabouts_text(const proto::Standings& standings, const proto::Standing& player) {
  if (player.withdrawn) return "withdrawn";
  if (standings.status == TournamentStatus::over) return "";
  if (!player.connected) return "away";
  const proto::ListedRoom* game = game_of(standings, player);
  if (game == nullptr) return "";
  const bool is_x = proto::name_of(game->players, Seat::x) == player.name;
  return "plays " + proto::name_of(game->players, is_x ? Seat::o : Seat::x);
}

std::vector<proto::Standing> listed_players(const proto::Standings& standings) {
  std::vector<proto::Standing> players = standings.players;
  if (standings.you &&
      std::ranges::count(players, standings.you->name, &proto::Standing::name) == 0)
    players.push_back(*standings.you);
  return players;
}

std::string standings_text(const proto::Standings& standings, ListFormat format) {
  if (format == ListFormat::csv) return csv_text(standings_table(standings));
  if (format == ListFormat::text) return standings_lines(standings);
  return std::string(proto::trimmed(proto::encode_message(standings)));
}

std::string outcome_text(const proto::Standings& standings) {
  std::string text = standings.plan.title.value_or("The tournament") + " is over.";
  if (standings.finished == 0 || standings.players.empty()) return text + " No game was finished.";
  std::vector<std::string> winners;
  for (const proto::Standing& it : standings.players) {
    if (it.rank == 1) winners.push_back(it.name);
  }
  text += fmt::format(" {} won, with {}.", fmt::join(winners, " and "),
                      counted_points(standings.players.front().points));
  const auto& you = standings.you;
  if (!you || you->rank == 1 || you->rank > standings.entrants) return text;
  return fmt::format("{} {} is number {} of {}, with {}.", text, you->name, you->rank,
                     standings.entrants, counted_points(you->points));
}

std::string parting_text(const TournamentView& view) {
  if (view.is(TournamentStatus::over)) return outcome_text(*view.standings);
  if (!view.name || view.has_withdrawn()) return "";
  const bool absence_loses =
      !view.standings || proto::traits_of(view.standings->plan.format).pairs_absent_entrants;
  return fmt::format("Your entry as {} is kept{}. To return, run the same command again.",
                     *view.name, absence_loses ? ", but a game that you miss is lost" : "");
}

}  // namespace connectn::client
