#include "server/core/tournaments/leaving.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "server/core/formats/format.hpp"
#include "server/core/results/tournament_results.hpp"
#include "server/core/rooms/lifecycle.hpp"

namespace connectn::server {
namespace {

bool has_moved_in_running_game(Context& context, const Entrant& entrant) {
  return entrant.is_playing() && context.world.find(entrant.room)->game().has_moved(entrant.seat);
}

void end_game_of(Context& context, Tournament& tournament, const Entrant& leaver) {
  Room& room = *context.world.find(leaver.room);
  Game& game = context.world.edit(room).game;
  if (game.has_moved(leaver.seat)) {
    game.resign(leaver.seat, context.game_time).value();
  } else if (format_of(tournament).withdrawal_loses()) {
    const Seat seat = other(leaver.seat);
    const Entrant& opponent = tournament.entrant(room.tournament_game()->entrants[seat]);
    const bool wins = earns_walkover(room, seat, opponent);
    game.end_by_no_show(wins ? std::optional(seat) : std::nullopt, context.game_time).value();
  } else {
    game.abort(context.game_time).value();
    context.world.tournaments().edit(tournament, leaver.number).rests_until =
        context.game_time + context.limits.arena_wait_after_cancelling;
  }
  publish(context, room, Change::ending);
}

}  // namespace

std::string unused_hidden_name(const Tournament& tournament) {
  std::string name(removed_name);
  const auto has_it = [&](const Entrant& it) { return it.name.text == name; };
  for (int number = 2; std::ranges::any_of(tournament.entrants(), has_it); ++number) {
    name = fmt::format("(removed {})", number);
  }
  return name;
}

void leave_tournament(Context& context, Tournament& tournament, int entrant) {
  const bool plays_it_out = !format_of(tournament).withdrawal_loses() &&
                            has_moved_in_running_game(context, tournament.entrant(entrant));
  if (plays_it_out) return withdraw_entrant(context, tournament, entrant);
  expel_entrant(context, tournament, entrant);
}

void expel_entrant(Context& context, Tournament& tournament, int entrant) {
  const Entrant& leaver = tournament.entrant(entrant);
  if (leaver.is_playing()) end_game_of(context, tournament, leaver);
  withdraw_entrant(context, tournament, entrant);
}

void hide_name(Context& context, Tournament& tournament, int entrant) {
  const std::string name = tournament.entrant(entrant).name.text;
  const std::string replacement = unused_hidden_name(tournament);
  context.world.tournaments().edit(tournament, entrant).name = PlayerName::of(replacement);
  store_entrant(context, tournament, entrant);
  context.effects.changes.hidden_names.push_back({tournament.id(), name, replacement});
  for (const Room* open : context.world.all_rooms()) {
    const auto& game = open->tournament_game();
    if (!game || game->tournament != tournament.id()) continue;
    for (const Seat seat : both_seats) {
      if (game->entrants[seat] != entrant) continue;
      Room& room = *context.world.find(open->code());
      context.world.edit(room).seats[seat]->owner.name = replacement;
      publish(context, room, Change::other);
    }
  }
}

}  // namespace connectn::server
