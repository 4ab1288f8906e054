#pragma once

#include <string>
#include <variant>

#include "client/game/engine.hpp"
#include "client/link/services.hpp"
#include "client/menu/activity.hpp"
#include "client/platform/console/console.hpp"

namespace connectn::client {

/// A command with `--engine`.
struct PlayWithEngine {
  EngineSpec engine;
  std::variant<Entry, LocalGame, VisitTournament> where;

  /// Whether the engine's opponent is a person at this keyboard.
  bool plays_person_here() const {
    const auto* local = std::get_if<LocalGame>(&where);
    return local != nullptr && !local->bot;
  }
};

/// A short name for an engine, such as "bot.py" for "python3 bots/bot.py --fast".
std::string engine_label(const EngineSpec& engine);

/// Has the engine play one game, or a whole tournament, in lines of text. No input is read, so the
/// command can run in the background. Returns the exit status.
int play_unattended(const Services& services, Console& console, Engine& engine,
                    const PlayWithEngine& command);

}  // namespace connectn::client
