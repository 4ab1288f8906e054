#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "client/commands/shared/parser.hpp"
#include "client/game/engine.hpp"
#include "proto/messages/enum_names.hpp"
#include "proto/text/room_options.hpp"

/// The flags that say which game is played, and by whom.
namespace connectn::client {

/// `--rows`, `--cols` and `--n`.
using BoardFlags = std::array<const Argument*, 3>;
BoardFlags add_board(Parser& parser, Shape& shape);

/// Reads a position in any form, or throws `WrongCall`. A link or a drawing brings its own board,
/// which then replaces `shape`, unless one of the board's flags has said otherwise.
ParsedPosition read_position(std::string_view text, Shape& shape, const BoardFlags& flags);

/// The board, `--clock`, and each room option that this kind of game offers. A clock that
/// `settings` already has is the default. Pass the level of `--bot` if the command has that flag,
/// and likewise the seat of `--first`, which a drawn board may decide.
void add_settings(Parser& parser, Settings& settings, proto::GameKind kind,
                  const std::optional<int>* bot = nullptr,
                  std::optional<proto::FirstMover>* first = nullptr);

/// `--first`.
void add_first(Parser& parser, std::optional<proto::FirstMover>& first, const char* default_help);
/// `--bot`.
void add_bot(Parser& parser, std::optional<int>& level);
/// `--random-opening`.
Argument& add_random_opening(Parser& parser, int& plies);

/// Reads a command for the shell, or `level:N`, or throws `WrongCall`.
EngineSpec read_engine(std::string_view text);
/// `--engine` alone, for games that always have a clock.
Argument& add_engine(Parser& parser, std::optional<EngineSpec>& engine);
/// `--engine` and `--move-time`. Pass the `settings` if the command chooses them, so that a time
/// for each move is refused beside a clock.
void add_timed_engine(Parser& parser, std::optional<EngineSpec>& engine,
                      const Settings* settings = nullptr);
/// `--move-time` alone.
Argument& add_move_time(Parser& parser, const std::function<void(Millis)>& store);

/// Takes a seat on a server, for the user or else for their `--engine`.
int take_seat(Runner& runner, Entry entry, const std::optional<EngineSpec>& engine,
              const GlobalFlags& flags);

}  // namespace connectn::client
