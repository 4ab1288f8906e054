#pragma once

#include <optional>
#include <string>
#include <variant>

#include "client/analysis/commands.hpp"
#include "client/engines/duel.hpp"
#include "client/engines/engine_games.hpp"
#include "client/menu/activity.hpp"
#include "client/plain/key_commands.hpp"
#include "client/plain/tournament_commands.hpp"

/// What the command line asks for.
namespace connectn::client {

struct AnalyzeGame {
  Replay source;
  analysis::Options options;
};

struct AnalyzePosition {
  Shape shape;
  std::string position;
  analysis::Options options;
};

struct Solve {
  Shape shape;
  analysis::Options options;
};

using Command = std::variant<Activity, KeyCommand, TournamentCommand, PlayWithEngine, DuelSettings,
                             AnalyzeGame, AnalyzePosition, Solve>;

struct Invocation {
  Command command;
  GlobalFlags flags;
};

}  // namespace connectn::client
