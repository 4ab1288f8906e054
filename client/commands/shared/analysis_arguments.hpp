#pragma once

#include <cstdint>
#include <expected>
#include <optional>
#include <string>

#include "client/analysis/commands.hpp"
#include "client/commands/shared/parser.hpp"

/// The arguments of `replay`, `analyze` and `solve`.
namespace connectn::client {

/// What `replay` and `analyze` look at: a game on a server, a kept local game, or else a position
/// on a board.
struct GameOrPosition {
  std::optional<Replay> game;
  std::optional<int> local_game;
  std::optional<ParsedPosition> position;
  /// The positional argument as it was typed.
  std::string text;
  Shape shape;
};

/// How to read six digits that are a possible room code but an illegal position, such as `445386`.
/// With `--game` or with a server in front, they are always a code.
enum class IllegalPosition : std::uint8_t { is_a_code, is_a_mistake };

/// The positional argument called `name`, with `--game` for an invite and the board for a position.
/// If the argument is left out, standard input is read in its place.
void add_game_or_position(Parser& parser, GameOrPosition& source, const char* name,
                          IllegalPosition illegal);

/// Fetches or reads the game that `source` names. The error is the exit status, and its cause has
/// been printed.
std::expected<proto::Record, int> load_game(Runner& runner, const GameOrPosition& source);

/// `--hash`, `--threads`, `--time` and `--stats`.
void add_search_options(Parser& parser, analysis::Options& options);

}  // namespace connectn::client
