#pragma once

#include <memory>
#include <optional>

#include "client/engines/engine_player.hpp"
#include "client/platform/console/console.hpp"
#include "client/tournament/tournament_session.hpp"

namespace connectn::client {

/// Has an engine play a whole tournament. It goes on to each game at once, and prints a line for
/// it.
class EngineEntrant {
 public:
  EngineEntrant(const Services& services, const VisitTournament& visit, Console& console,
                Engine& engine)
      : scheduler_(services.scheduler),
        console_(console),
        engine_(engine),
        session_(services, visit) {}

  /// Catches up with the tournament. Returns the exit status once it is all over.
  std::optional<int> step();
  /// Steps and waits until then.
  int play();

 private:
  const TournamentView& view() const { return session_.view(); }

  void step_game();
  void start_game();
  /// Several engines may share a terminal, so each line says whose it is.
  std::string signed_line(const std::string& text) const;

  Scheduler& scheduler_;
  Console& console_;
  Engine& engine_;
  TournamentSession session_;
  std::unique_ptr<TournamentGame> game_;
  std::optional<EnginePlayer> player_;
  bool introduced_ = false;
};

}  // namespace connectn::client
