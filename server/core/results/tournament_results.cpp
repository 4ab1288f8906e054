#include "server/core/results/tournament_results.hpp"

namespace connectn::server {
namespace {

void count_result(Context& context, Tournament& tournament, competition::GameResult result) {
  context.effects.changes.results.push_back(
      {tournament.id(), static_cast<int>(tournament.results().size()), result});
  context.world.tournaments().add_result(tournament, result);
}

/// Each forfeit goes to the other entrant at once, so that every game gives one point.
void forfeit_remaining_games(Context& context, Tournament& tournament, int leaver) {
  const Entrant& gone = tournament.entrant(leaver);
  for (const Entrant& opponent : tournament.entrants()) {
    if (opponent.withdrawn) continue;
    for (int met = gone.history.meetings_with(opponent.number); met < tournament.plan().games;
         ++met) {
      const auto [starter, other] = competition::round_robin_game(leaver, opponent.number, met);
      count_result(context, tournament, {starter, other, starter == leaver ? 0 : 2});
    }
  }
}

/// An absentee would otherwise hand out an arena's points, and hold up a round robin.
void note_no_show(Context& context, Tournament& tournament, int absentee) {
  Entrant& entrant = context.world.tournaments().edit(tournament, absentee);
  if (!entrant.connection) ++entrant.missed_games;
  if (tournament.is_arena() || entrant.missed_games >= context.limits.missed_games) {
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
  if (tournament.is(proto::TournamentStatus::running) && !tournament.is_arena()) {
    forfeit_remaining_games(context, tournament, entrant);
  }
}

void store_entrant(Context& context, const Tournament& tournament, int entrant) {
  context.effects.changes.entrants.push_back(tournament.stored(tournament.entrant(entrant)));
}

}  // namespace connectn::server
