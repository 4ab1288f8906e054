#include "client/engines/duel_command.hpp"

#include <fmt/format.h>

#include <ostream>

#include "client/analysis/progress.hpp"
#include "client/analysis/reporting.hpp"
#include "client/engines/duel_report.hpp"
#include "client/engines/program_engine.hpp"

namespace connectn::client {
namespace {

/// Until the duel is over, `gives_up` or a signal comes. Returns the exit status.
int await_duel(EventLoop& loop, const DuelSettings& settings, const Duel& duel,
               const analysis::Console& console, const std::function<bool()>& gives_up) {
  constexpr Millis progress_interval{100};
  analysis::Progress progress(console);
  const auto status = [&] {
    return fmt::format("{} of {} games: {}", duel.score().games(), settings.games,
                       score_text(duel.score()));
  };
  while (!gives_up()) {
    if (duel.is_over()) return exit_success;
    if (progress.should_stop(std::nullopt, status)) return exit_interrupted;
    if (loop.interruption()) return *loop.interruption();
    loop.wait(progress_interval);
  }
  return exit_failure;
}

}  // namespace

int run_duel(const DuelSettings& settings, const analysis::Console& console) {
  // Each of these lines is longer than the progress line that it overwrites.
  const auto tell = [&](const std::string& line) {
    console.err << (console.err_is_terminal ? "\r" : "") + line + '\n';
  };
  std::optional<Seat> cannot_run;
  const auto game_ended = [&](const DuelGame& game) {
    if (!game.forfeit) return;
    const Seat loser = other(*game.winner);
    if (game.forfeit->never_ran) cannot_run = loser;
    if (cannot_run) return;
    tell(fmt::format("Game {}: {}", game.number, forfeit_text(duelist_name(loser), *game.forfeit)));
  };
  const auto warning = [&](Seat seat, const std::string& text) {
    tell(fmt::format("{}: {}", duelist_name(seat), text));
  };

  EventLoop loop;
  const Duel duel(loop, settings, {game_ended, warning});
  const int status =
      await_duel(loop, settings, duel, console, [&] { return cannot_run.has_value(); });
  if (cannot_run) {
    analysis::complain(console, cannot_run_text(settings.engines[*cannot_run]));
  } else {
    console.out << (settings.json ? duel_json(settings, duel) : duel_text(settings, duel)) << '\n'
                << std::flush;
  }
  return status;
}

}  // namespace connectn::client
