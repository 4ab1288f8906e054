#include "server/core/results/tournament_results.hpp"

#include "server/core/formats/format.hpp"

namespace connectn::server {
namespace {

void count_result(Context& context, Tournament& tournament, competition::GameResult result) {
  context.effects.changes.results.push_back(
      {tournament.id(), static_cast<int>(tournament.results().size()), result});
  context.world.tournaments().add_result(tournament, result);
}

void note_no_show(Context& context, Tournament& tournament, int absentee) {
  Entrant& entrant = context.world.tournaments().edit(tournament, absentee);
  if (!entrant.connection) ++entrant.missed_games;
  if (format_of(tournament).withdraws_after_no_show(entrant, context.limits)) {
    withdraw_entrant(context, tournament, absentee);
  }
}

}  // namespace

void begin_tournament_game(World& world, Tournament& tournament, const Room& room) {
  for (const Seat seat : both_seats) {
    Entrant& entrant = world.tournaments().edit(tournament, room.tournament_game()->entrants[seat]);
    entrant.room = room.code();
    entrant.seat = seat;
  }
}

void end_tournament_game(Context& context, const Room& room) {
  if (!room.tournament_game()) return;
  TournamentSet& tournaments = context.world.tournaments();
  Tournament* tournament = tournaments.find(room.tournament_game()->tournament);
  const PerSeat<int> entrants = room.tournament_game()->entrants;
  if (tournament == nullptr || tournament->entrant(entrants.x).room != room.code()) return;
  for (const Seat seat : both_seats) {
    Entrant& entrant = tournaments.edit(*tournament, entrants[seat]);
    entrant.room.clear();
    entrant.free_since = context.game_time;
  }
  tournaments.edit(*tournament).pairing_due = context.game_time;
  if (!room.is_open()) return;

  const auto [winner, reason] = *room.game().result();
  const int half_points = !winner ? 1 : (winner == Seat::x ? 2 : 0);
  count_result(context, *tournament, {entrants.x, entrants.o, half_points});
  if (reason == EndReason::no_show) note_no_show(context, *tournament, entrants[other(*winner)]);
}

void withdraw_entrant(Context& context, Tournament& tournament, int entrant) {
  if (tournament.entrant(entrant).withdrawn) return;
  context.world.tournaments().edit(tournament, entrant).withdrawn = true;
  context.world.tournaments().edit(tournament).pairing_due = context.game_time;
  store_entrant(context, tournament, entrant);
  if (!tournament.is(proto::TournamentStatus::running)) return;
  for (const auto& result :
       format_of(tournament).forfeits(tournament, tournament.entrant(entrant))) {
    count_result(context, tournament, result);
  }
}

void store_entrant(Context& context, const Tournament& tournament, int entrant) {
  context.effects.changes.entrants.push_back(tournament.stored(tournament.entrant(entrant)));
}

}  // namespace connectn::server
