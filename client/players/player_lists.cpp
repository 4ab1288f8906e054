#include "client/players/player_lists.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <chrono>
#include "common/game/notation.hpp"
#include "proto/messages/overloaded.hpp"
#include "proto/text/numbers.hpp"
#include "proto/text/wording.hpp"

namespace connectn::client {
namespace {

using proto::cell_of;

/// The time that is left in one unit, such as "71 hours" or "7 days". Hours are never more than is
/// left. Days are the nearest number, and so are used only when half a day hardly matters.
std::string rough_due_text(Millis left) {
  using namespace std::chrono;
  const minutes whole = ceil<minutes>(std::clamp<Millis>(left, {}, years(100)));
  if (whole >= days(4)) return proto::counted(round<days>(whole).count(), "day");
  if (whole >= hours(2)) return proto::counted(floor<hours>(whole).count(), "hour");
  return proto::counted(whole.count(), "minute");
}

/// Win, draw or loss, for the player whose list this is.
std::optional<proto::Outcome> outcome_for_player(const GameSummary& game) {
  if (!game.result || !game.seat || game.result->reason == EndReason::aborted) return std::nullopt;
  if (game.is_void()) return std::nullopt;
  if (proto::nobody_came(*game.result)) return proto::Outcome::loss;
  if (!game.result->winner) return proto::Outcome::draw;
  return game.result->winner == game.seat ? proto::Outcome::win : proto::Outcome::loss;
}

std::optional<int> rating_change_in(const GameSummary& game) {
  if (!game.result || !game.result->ratings || !game.seat) return std::nullopt;
  const proto::RatingChange& change = (*game.result->ratings)[*game.seat];
  return change.after - change.before;
}

std::string result_text(const GameSummary& game) {
  if (!game.result) return "unfinished";
  if (game.is_void()) return "void";
  if (game.result->reason == EndReason::aborted) return "aborted";
  if (proto::nobody_came(*game.result)) return "not played";
  if (!game.result->winner) return "drawn";
  if (!game.seat) return fmt::format("{} won", letter(*game.result->winner));
  return game.result->winner == game.seat ? "won" : "lost";
}

/// The invite without the quotes that a shell would need.
std::string invite_field(const proto::Invite& invite) {
  return invite.server.text() + '/' + invite.room;
}

ExportTable::Cell invite_cell(const GameSummary& game) {
  if (game.is_private()) return {};
  return game.local ? local_game_name(game.local->number) : invite_field(game.invite);
}

void add_settings_columns(ExportTable& table) {
  table.columns.insert(table.columns.end(), {"rows", "cols", "n", "clock"});
  proto::fields_of<Rules>.for_each(
      [&](const auto& field) { table.columns.emplace_back(field.key); });
}

void add_settings(std::vector<ExportTable::Cell>& row, const Settings& settings) {
  using Cell = ExportTable::Cell;
  const Shape& shape = settings.shape;
  row.insert(row.end(),
             {shape.rows, shape.cols, shape.n,
              settings.clock ? Cell(proto::time_control_text(*settings.clock)) : Cell()});
  const Overloaded cell_for{[](bool is_on) { return Cell(is_on); },
                            [](const std::optional<int>& count) { return cell_of(count); },
                            [&](const std::vector<int>& moves) {
                              return moves.empty() ? Cell() : Cell(position_text(moves, shape));
                            }};
  proto::fields_of<Rules>.for_each(
      [&](const auto& field) { row.push_back(cell_for(settings.rules.*field.member)); });
}

/// The name, and the rating of somebody who is registered.
void add_player(std::vector<ExportTable::Cell>& row, const std::optional<proto::Player>& player) {
  row.push_back(player ? ExportTable::Cell(player->name) : ExportTable::Cell());
  row.push_back(player ? cell_of(player->rating) : ExportTable::Cell());
}

}  // namespace

std::string rating_of(const proto::RatedPlayer& player) {
  return proto::rating_text(
      {.registered = true, .rating = player.rating, .provisional = player.provisional});
}

std::string standing_text(const proto::RatedPlayer& player) {
  return fmt::format("rating {}{}, {}, {}, {} {}", player.rating,
                     player.provisional ? " (provisional)" : "", proto::counted(player.wins, "win"),
                     proto::counted(player.draws, "draw"), player.losses,
                     player.losses == 1 ? "loss" : "losses");
}

std::string blocked_text(const std::string& name) {
  return fmt::format("You block {}'s challenges. `connectn unblock` allows them again.", name);
}

std::string empty_leaderboard_text(const proto::Leaderboard& leaderboard) {
  if (leaderboard.season) return "Nobody played a rated game in that season.";
  return leaderboard.seasons.empty() ? "Nobody has played a rated game here yet."
                                     : "Nobody has played a rated game in this season yet.";
}

std::string status_text(const GameSummary& game) {
  if (game.is_challenge_to_me()) return "challenge";
  if (game.status == Status::waiting) return "waiting";
  if (game.status == Status::playing) {
    if (!game.seat) return fmt::format("{}'s turn", letter(game.turn.value_or(Seat::x)));
    return game.is_my_turn() ? "your turn" : "their turn";
  }
  const auto change = rating_change_in(game);
  return change ? fmt::format("{} {:+}", result_text(game), *change) : result_text(game);
}

std::string opponent_text(const GameSummary& game) {
  if (!game.seat) return proto::players_text(game.players);
  const auto opponent = game.opponent();
  if (game.local && opponent && opponent->bot) {
    return fmt::format("{} {}", opponent->name, *opponent->bot);
  }
  return opponent ? proto::players_text({.x = opponent}) : "nobody yet";
}

std::string settings_text(const GameSummary& game) {
  const auto& [shape, clock, rules] = game.settings;
  return proto::settings_text(
      shape, clock ? std::optional(proto::ClockState{*clock}) : std::nullopt, rules);
}

std::string time_text(const GameSummary& game) {
  if (game.due_in)
    return (game.challenged ? "expires in " : "due in ") + rough_due_text(*game.due_in);
  const std::string ended_at = game.ended_at.value_or("");
  return ended_at.substr(0, ended_at.find('T'));
}

std::string place_text(const GameSummary& game) {
  if (game.local) return local_game_name(game.local->number);
  return game.is_private() ? std::string(private_game_text) : game.invite.text();
}

std::string command_for(const GameSummary& game) {
  if (game.local) return "connectn replay " + place_text(game);
  if (game.is_challenge_to_me()) return "connectn join " + game.invite.text();
  if (!game.game) return "connectn resume " + game.invite.text();
  return fmt::format("connectn replay {} --game {}", game.invite.text(), *game.game);
}

ExportTable table_of(std::span<const GameSummary> games) {
  ExportTable table{{"invite", "room", "game", "status", "seat", "turn", "your_turn", "due_in",
                     "outcome", "reason", "rating_change", "ended_at", "opponent",
                     "opponent_rating"}};
  add_settings_columns(table);
  // Programs may count the columns, so new ones go at the end.
  table.columns.insert(table.columns.end(), {"challenge", "void", "local"});
  for (const GameSummary& game : games) {
    std::vector<ExportTable::Cell> row{
        invite_cell(game),
        game.invite.room.empty() ? ExportTable::Cell() : game.invite.room,
        cell_of(game.game),
        std::string(proto::enum_name(game.status)),
        cell_of(game.seat),
        cell_of(game.turn),
        game.is_my_turn(),
        game.due_in ? ExportTable::Cell(game.due_in->count()) : ExportTable::Cell(),
        cell_of(outcome_for_player(game)),
        cell_of(game.result ? game.result->reason : std::nullopt),
        cell_of(rating_change_in(game)),
        cell_of(game.ended_at)};
    add_player(row, game.opponent());
    add_settings(row, game.settings);
    row.insert(row.end(), {game.is_challenge_to_me(), game.is_void(), game.local.has_value()});
    table.rows.push_back(std::move(row));
  }
  return table;
}

ExportTable table_of(const proto::Leaderboard& leaderboard) {
  ExportTable table{{"rank", "name", "rating", "provisional", "wins", "draws", "losses"}};
  for (const proto::RatedPlayer& player : leaderboard.players) {
    table.rows.push_back({std::ssize(table.rows) + 1, player.name, player.rating,
                          player.provisional, player.wins, player.draws, player.losses});
  }
  return table;
}

ExportTable table_of(const proto::Rooms& rooms, const proto::Server& server) {
  ExportTable table{{"invite", "room", "status", "x", "x_rating", "o", "o_rating"}};
  add_settings_columns(table);
  for (const proto::ListedRoom& room : rooms.rooms) {
    const GameSummary game = summary_of(server, room);
    std::vector<ExportTable::Cell> row{invite_field(game.invite), room.room,
                                       std::string(proto::enum_name(room.status))};
    for (const Seat seat : both_seats) add_player(row, room.players[seat]);
    add_settings(row, game.settings);
    table.rows.push_back(std::move(row));
  }
  return table;
}

}  // namespace connectn::client
