#pragma once

#include <optional>
#include <string>
#include <variant>

#include "client/analysis/commands.hpp"
#include "client/menu/over_under.hpp"
#include "client/net/server.hpp"
#include "client/table/local_table.hpp"
#include "client/table/usher.hpp"

/// What the command line or the menu asks for. `Entry` and `LocalGame` are commands too.
namespace connectn::client {

struct OpenMenu {};

struct ListRooms {
  Server server;
  bool json = false;
};

struct Replay {
  Invite invite;
  /// Which of the room's games; nothing for the latest.
  std::optional<int> game;
};

struct PlayOverUnder {
  std::optional<Guess> guess;
};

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

/// The commands that each front end carries out in its own way.
using Activity = std::variant<OpenMenu, Entry, LocalGame, ListRooms, Replay, PlayOverUnder>;
using Command = std::variant<Activity, AnalyzeGame, AnalyzePosition, Solve>;

/// The flags that go with any command.
struct Switches {
  bool plain = false;
  /// Empty for the saved one.
  std::string theme;
  bool bell = false;
  std::string ca_file;
};

struct Invocation {
  Command command;
  Switches switches;
};

inline constexpr int exit_success = 0;
inline constexpr int exit_failure = 1;
inline constexpr int exit_wrong_call = 2;

}  // namespace connectn::client
