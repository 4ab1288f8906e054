#pragma once

#include <cstdint>
#include <expected>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "common/game/game_types.hpp"
#include "common/game/time.hpp"

namespace connectn::client {

inline constexpr Millis default_move_time{2'000};

/// Which engine, as the command line names it.
struct EngineSpec {
  /// A command for the shell, or `level:N`.
  std::string command;
  /// The N of `level:N`, which names the built-in opponent.
  std::optional<int> level;
  /// The time for each move of a game that has no clock.
  Millis move_time = default_move_time;
};

/// A position in which an engine is asked for its move.
struct Turn {
  Board board;
  Seat seat = Seat::x;
  std::optional<SwapState> swap;
  /// The longest that the engine may think.
  Millis time = default_move_time;
  /// `time` is what is left on the engine's clock, and has to last for the rest of the game.
  bool on_clock = false;
  /// What the clock gains with each move.
  Millis increment{};
  /// Picks among the moves that the built-in opponent finds equal.
  std::uint64_t seed = 0;

  bool can_swap() const { return swap == SwapState::open; }
};

/// A legal move.
struct Choice {
  /// The column to play, or nothing for a swap.
  std::optional<int> column;
};

/// Why an engine loses a game without being beaten.
struct Forfeit {
  enum class Cause : std::uint8_t { crash, illegal, silence };

  Cause cause = Cause::crash;
  /// Such as "It ended with exit status 1."
  std::string detail;
  /// The columns played until then, as `analyze` reads them.
  std::string position;
  /// The command cannot be run at all, so starting it again is of no use.
  bool never_ran = false;
};

std::string_view name_of(Forfeit::Cause cause);
/// Such as "Ada forfeits (crash) at position 4453. It ended with exit status 1."
std::string forfeit_text(std::string_view who, const Forfeit& forfeit);

/// Whatever chooses moves in place of a person: a program, or the built-in opponent.
class Engine {
 public:
  using Reply = std::expected<Choice, Forfeit>;
  using ReplyHandler = std::function<void(const Reply&)>;
  using WarningHandler = std::function<void(const std::string&)>;

  Engine() = default;
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;
  virtual ~Engine() = default;

  /// Called before each game. A program that is not running is started now, so that its start-up
  /// costs no time on its clock.
  virtual void new_game() {}
  /// `handler` is called later, from the loop, unless the turn is called off first.
  virtual void think(Turn turn, ReplyHandler handler) = 0;
  /// Calls off the turn that is under way, if one is.
  virtual void cancel() = 0;
  /// Calls off the turn that is under way, because the referee says that it has taken too long.
  virtual Forfeit time_out() = 0;

  /// Gets what the engine's author should know, though it costs no game, such as an extra line of
  /// output.
  WarningHandler on_warning = [](const std::string& /*text*/) {};
};

/// A `Turn::seed` for a game that need not be repeatable.
std::uint64_t random_seed();

}  // namespace connectn::client
