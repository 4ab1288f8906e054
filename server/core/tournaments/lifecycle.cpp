#include "server/core/tournaments/lifecycle.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "common/competition/random_opening.hpp"
#include "server/core/alerts/channel.hpp"
#include "server/core/formats/format.hpp"
#include "server/core/results/tournament_results.hpp"
#include "server/core/rooms/lifecycle.hpp"
#include "server/core/tournaments/standings.hpp"

namespace connectn::server {
namespace {

using competition::Pairing;
using proto::TournamentStatus;

void store_tournament(Context& context, Tournament& tournament) {
  TournamentState& state = context.world.tournaments().edit(tournament);
  if (state.ends_at) {
    state.head.time_left = std::max(*state.ends_at - context.game_time, Millis::zero());
    state.head.ends_at = context.wall_time + *state.head.time_left;
  }
  context.effects.changes.tournaments.push_back(state.head);
}

void set_status(Context& context, Tournament& tournament, TournamentStatus status) {
  TournamentState& state = context.world.tournaments().edit(tournament);
  state.head.status = status;
  state.standings_changed = true;
  state.quiet_since = context.game_time;
  if (status == TournamentStatus::over) {
    state.head.ended_at = context.wall_time;
    post_tournament_end(context, podium_of(context, tournament));
  }
  store_tournament(context, tournament);
  context.effects.stats.log_lines.push_back(
      fmt::format("Tournament {}: {}.", tournament.code(), proto::enum_name(status)));
}

/// A pair has each opening twice, so that both get to start with it.
std::vector<int> opening_of(const Tournament& tournament, Pairing pairing) {
  const proto::TournamentPlan& plan = tournament.plan();
  const int meetings = tournament.entrant(pairing.starter).history.meetings_with(pairing.other);
  const auto [lower, higher] =
      std::minmax(tournament.entrant(pairing.starter).lot, tournament.entrant(pairing.other).lot);
  std::uint64_t seed = tournament.seed();
  for (const int part : {lower, higher, meetings / 2}) {
    seed = (seed * 1'000'003) + static_cast<std::uint64_t>(part);
  }
  return competition::random_opening(plan.settings.shape, plan.random_opening, seed);
}

void open_game(Context& context, Tournament& tournament, Pairing pairing) {
  Settings settings = tournament.plan().settings;
  if (tournament.plan().random_opening > 0)
    settings.rules.opening = opening_of(tournament, pairing);
  const PerSeat<int> entrants{pairing.starter, pairing.other};
  NewRoom plan{
      .game = Game(std::move(settings)),
      .creator = tournament_creator,
      .tournament_game = TournamentGame{tournament.id(), entrants, tournament.plan().first_move}};
  for (const Seat seat : both_seats) {
    const Entrant& entrant = tournament.entrant(entrants[seat]);
    plan.owners[seat] =
        Owner{.name = entrant.name.text, .token = entrant.token, .player = entrant.player_id()};
  }
  Room& room = open_room(context, std::move(plan));
  publish(context, room, Change::other);
  begin_tournament_game(context.world, tournament, room);
  for (const Seat seat : both_seats) {
    tell_pairing(context, tournament, tournament.entrant(entrants[seat]));
  }
}

void pair_or_end(Context& context, Tournament& tournament) {
  TournamentState& state = context.world.tournaments().edit(tournament);
  state.pairing_due.reset();
  if (state.head.status != TournamentStatus::running) return;
  const Schedule next =
      format_of(tournament).schedule(tournament, context.limits, context.game_time);
  for (const Pairing pairing : next.pairings) open_game(context, tournament, pairing);
  for (const auto& result : next.forfeits) count_result(context, tournament, result);
  state.pairing_due = next.ask_again_at;
  const auto forfeit_at = next.waits_for_paused ? next.ask_again_at : std::nullopt;
  if (std::exchange(state.forfeit_at, forfeit_at) != forfeit_at) state.standings_changed = true;
  // The followers must hear that entries have closed.
  if (tournament.time_left(context.game_time) == Millis::zero()) state.standings_changed = true;
  if (!next.ask_again_at && std::ranges::none_of(tournament.entrants(), &Entrant::is_playing)) {
    set_status(context, tournament, TournamentStatus::over);
  }
}

/// Numbers the entrants in the order of their names, with those who have left at the end.
void draw_lots(Context& context, Tournament& tournament) {
  std::vector<int> order;
  for (const Entrant& entrant : tournament.entrants()) order.push_back(entrant.number);
  std::ranges::stable_sort(order, {}, [&](int number) {
    const Entrant& entrant = tournament.entrant(number);
    return std::tie(entrant.withdrawn, entrant.name.text);
  });
  for (int lot = 0; const int number : order) {
    if (std::exchange(context.world.tournaments().edit(tournament, number).lot, lot) != lot) {
      store_entrant(context, tournament, number);
    }
    ++lot;
  }
}

/// Whether a game between these two entrants could go on, and would count.
bool may_resume(const Tournament& tournament, PerSeat<int> entrants) {
  const auto is_free = [&](int number) {
    return number < std::ssize(tournament.entrants()) && !tournament.entrant(number).is_playing();
  };
  return tournament.is(TournamentStatus::running) && is_free(entrants.x) && is_free(entrants.o) &&
         format_of(tournament).may_meet(tournament, entrants.x, entrants.o);
}

}  // namespace

// The newest rooms go first: if a room was quarantined, its entrants have been paired again since,
// and the newer game is the one that counts.
void resume_tournament_games(World& world) {
  std::vector<const Room*> rooms = world.all_rooms();
  std::ranges::reverse(rooms);
  for (const Room* room : rooms) {
    const auto& game = room->tournament_game();
    if (!game || room->game().status() != Status::playing) continue;
    Tournament* tournament = world.tournaments().find(game->tournament);
    if (tournament != nullptr && may_resume(*tournament, game->entrants)) {
      begin_tournament_game(world, *tournament, *room);
    }
  }
}

void start_tournament(Context& context, Tournament& tournament) {
  if (const auto minutes = tournament.plan().minutes) {
    context.world.tournaments().edit(tournament).ends_at =
        context.game_time + std::chrono::minutes(*minutes);
  }
  draw_lots(context, tournament);
  set_status(context, tournament, TournamentStatus::running);
  pair_or_end(context, tournament);
}

void end_tournament(Context& context, Tournament& tournament, std::string_view why) {
  for (const Entrant& entrant : tournament.entrants()) {
    if (entrant.is_playing()) close_room(context, *context.world.find(entrant.room), why);
  }
  TournamentState& state = context.world.tournaments().edit(tournament);
  state.head.stopped = true;
  state.forfeit_at.reset();
  set_status(context, tournament, TournamentStatus::over);
}

void evict_tournament(Context& context, Tournament& tournament) {
  TournamentSet& tournaments = context.world.tournaments();
  if (tournament.state().standings_changed) send_standings(context, tournament);
  while (!tournament.followers().empty()) {
    tournaments.unfollow(tournament.followers().begin()->first, context.game_time);
  }
  tournaments.edit(tournament).lifecycle = TournamentState::Lifecycle::evicted;
}

void load_tournaments(Context& context) {
  World& world = context.world;
  for (const StoredPlayer& player : context.lookup.found.players) world.roster().load(player);
  for (const WholeTournament& stored : context.lookup.found.tournaments) {
    // A copy in memory is never older than the store's.
    if (world.tournaments().uses_code(stored.head.code)) continue;
    world.tournaments().add(stored, world.roster(), context.game_time, context.wall_time);
  }
}

void apply_due(Context& context, Tournament& tournament) {
  if (context.read_only) return;
  const auto has_come = [&](std::optional<TimePoint> moment) {
    return moment && *moment <= context.game_time;
  };
  if (has_come(context.world.tournaments().edit(tournament).pairing_due))
    pair_or_end(context, tournament);
  if (has_come(tournament.standings_due())) send_standings(context, tournament);
  if (has_come(tournament.next_checkpoint(context.limits))) store_tournament(context, tournament);
  if (has_come(tournament.evicted_at(context.limits))) evict_tournament(context, tournament);
}

void tell_pairing(Context& context, const Tournament& tournament, const Entrant& entrant) {
  if (!entrant.connection || !entrant.is_playing()) return;
  context.effects.event(*entrant.connection, context.effects.encode(proto::Paired{
                                                 tournament.code(), entrant.room, entrant.seat}));
}

}  // namespace connectn::server
