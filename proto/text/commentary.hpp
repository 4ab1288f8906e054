#pragma once

#include <optional>
#include <string>
#include <vector>

#include "proto/messages/message.hpp"

/// A game told line by line, for the client's plain mode and the server's text mode.
namespace connectn::proto {

using Lines = std::vector<std::string>;

/// Each line with a newline after it.
std::string as_text(const Lines& lines);

/// The player or spectator for whom a game is described.
struct Reader {
  /// Nothing for a spectator, and for two people at one keyboard.
  std::optional<Seat> seat;
  bool is_player = false;
  bool has_the_turn = false;
  /// Whether the board is drawn whenever it changes.
  bool wants_board = true;
  /// Whether to mention `abort` where it would help.
  bool may_abort = false;
  /// A line for the end of the game, which comes before the result.
  std::string how_to_replay;
  /// The state's `board_text`, where one drawing serves many readers. Otherwise it is drawn afresh.
  std::optional<std::string_view> drawn_board;
};

/// What is said once, on entering. `place` is such as "Room K7M2QX".
Lines introduction(std::string_view place, const State& state, std::optional<Seat> seat);

/// A sentence for each thing that happened since `before`, and the board if it changed. A game's
/// last line is its `headline`.
Lines commentary(const std::optional<State>& before, const State& state, const Reader& reader);

/// Whose turn it is, the clocks, and what to type. The game must be running.
std::string turn_text(const State& state, const Reader& reader);

/// "Choose a column from 1 to 7."
std::string column_prompt(const Shape& shape);

/// "Bo says: hello"
std::string chat_text(const Chat& chat);

inline constexpr std::string_view claim_prompt = "Type claim to win now, or wait for their return.";

}  // namespace connectn::proto
