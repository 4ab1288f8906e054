#include "client/engines/engine_trial.hpp"

#include <fmt/format.h>

#include <optional>

#include "client/tournament/tournament_session.hpp"
#include "common/competition/random_opening.hpp"
#include "proto/text/wording.hpp"

namespace connectn::client {
namespace {

/// Looks at the tournament as a spectator, which enters nobody and saves no entry.
std::optional<proto::Standings> look_at(const Services& services, Console& console,
                                        const proto::Invite& tournament) {
  const TournamentSession spectator(services, {.invite = tournament});
  const TournamentView& view = spectator.view();
  while (!view.standings && !view.closed) {
    if (!console.wait_without_reading()) return std::nullopt;
  }
  if (!view.standings) console.complain(view.closed->text);
  return view.standings;
}

Turn first_turn_of(const proto::TournamentPlan& plan) {
  const Settings& settings = plan.settings;
  // The seed is fixed, so that a student who has mended a fault is tried on the same position.
  const auto opening = competition::random_opening(settings.shape, plan.random_opening, 0);
  Turn turn{.board = replay_moves(settings.shape, Seat::x, opening).value()};
  turn.seat = seat_to_move(turn.board);
  if (settings.clock) turn.use_clock(settings.clock->initial, *settings.clock);
  turn.end_before(plan.first_move);
  return turn;
}

/// Returns nothing if the user presses Ctrl-C before the engine replies.
std::optional<Engine::Reply> await_reply(Console& console, Engine& engine, const Turn& turn) {
  std::optional<Engine::Reply> reply;
  engine.think(turn, [&](const Engine::Reply& given) { reply = given; });
  while (!reply) {
    if (!console.wait_without_reading()) break;
  }
  engine.stop();
  return reply;
}

}  // namespace

bool passes_trial(const Services& services, Console& console, Engine& engine,
                  const proto::Invite& tournament) {
  const auto standings = look_at(services, console, tournament);
  if (!standings) return false;
  if (standings->status == proto::TournamentStatus::over) return true;
  const Turn turn = first_turn_of(standings->plan);
  const Subscription explain_wait = services.scheduler.after(default_move_time, [&] {
    console.complain(fmt::format("Trying the engine on one position. It has {:.1f} s for its move.",
                                 std::chrono::duration<double>(turn.time).count()));
  });
  const auto reply = await_reply(console, engine, turn);
  if (!reply) return false;
  if (*reply) return true;
  const Forfeit& forfeit = reply->error();
  console.complain(
      fmt::format("The engine failed its trial move ({}). {}\n"
                  "It was asked {} ({}). Columns count from 0.\n"
                  "Nothing was entered or changed. Mend the engine, and run this command again.",
                  proto::enum_name(forfeit.cause), forfeit.detail, moves_text(forfeit.moves),
                  proto::settings_text(turn.board.shape())));
  return false;
}

}  // namespace connectn::client
