#pragma once

#include <array>
#include <cstdint>
#include <expected>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "common/game/game_types.hpp"
#include "proto/messages/bounds.hpp"

/// The options that a room may have beyond its board and clock, with one row for each member of
/// `Rules`. The client's flags and forms, text mode's words, a game's description and the
/// database's columns are all made from this table.
namespace connectn::proto {

/// The ways of starting a game. They differ in which options they offer.
enum class GameKind : std::uint8_t { room, match, tournament, local };

struct RoomOption {
  /// An option that is on or off, such as `--swap`.
  struct Switch {
    bool Rules::* member;
  };
  /// A number from 1 to `most`, such as `--days 3`. The option's word is the plural of `unit`.
  struct Count {
    std::optional<int> Rules::* member;
    std::string_view unit;
    int most = 1;
  };
  /// A list of moves, such as `--from 4453`.
  struct Position {
    std::vector<int> Rules::* member;
  };
  /// Where the option is offered besides `create`, which offers every option.
  struct AlsoIn {
    bool match = false;
    bool tournament = false;
    bool local = false;
  };

  std::variant<Switch, Count, Position> value;
  /// The name of the protocol's field and of the database's column.
  std::string_view key;
  /// The flag without its dashes, which is also the word in text mode.
  std::string_view word;
  /// The name of the field in the menu's forms.
  std::string_view label;
  /// One or two sentences, for `--help` and the forms.
  std::string_view help;
  /// The option's part of a game's description. `{}` stands for the value, such as "3 days".
  std::string_view description;
  /// A description begins with the lowest, so that the days for a move stand where a clock would.
  int description_order = 0;
  AlsoIn also_in;

  constexpr bool is_offered_in(GameKind kind) const {
    switch (kind) {
      case GameKind::match: return also_in.match;
      case GameKind::tournament: return also_in.tournament;
      case GameKind::local: return also_in.local;
      case GameKind::room: break;
    }
    return true;
  }
  bool is_switch() const { return std::holds_alternative<Switch>(value); }
  bool is_set_in(const Rules& rules) const;

  /// Turns a switch on, or else reads the `typed` value. A position is read on the board that
  /// `settings` already has. The error is a sentence.
  std::expected<void, std::string> set_in(Settings& settings, std::string_view typed = {}) const;

  /// The option as it is typed in text mode: "swap", "3 days" or "from 4453".
  std::string example() const;
};

/// The menu asks for the options in this order. Scripts answer the plain menu line by line, so a
/// new row must be added at the end.
inline constexpr auto room_options = std::to_array<RoomOption>({
    {.value = RoomOption::Switch{&Rules::swap},
     .key = "swap",
     .word = "swap",
     .label = "Swap rule",
     .help = "The second player may take over the first piece, which keeps the game fair.",
     .description = "swap rule",
     .description_order = 3,
     .also_in = {.match = true, .tournament = true, .local = true}},
    {.value = RoomOption::Switch{&Rules::rated},
     .key = "rated",
     .word = "rated",
     .label = "Rated",
     .help = "Play for ratings. Both players must be registered.",
     .description = "rated",
     .description_order = 2,
     .also_in = {.match = true, .tournament = true}},
    {.value = RoomOption::Count{&Rules::days, "day", Bounds::days},
     .key = "days",
     .word = "days",
     .label = "Days a move",
     .help = "A slow game: 1 to 14 days for each move, in place of a clock.",
     .description = "{} a move",
     .description_order = 1},
    {.value = RoomOption::Position{&Rules::opening},
     .key = "opening",
     .word = "from",
     .label = "Opening",
     .help = "Start with these columns played, such as 4453 or 10,4,4.",
     .description = "from {}",
     .description_order = 4,
     .also_in = {.local = true}},
});

/// The first option that is set although this kind of game does not offer it, or else null.
const RoomOption* misplaced_option(const Rules& rules, GameKind kind);

/// An option that cannot go with the rest of a game's settings, and a sentence that says why.
struct OptionConflict {
  const RoomOption& option;
  std::string message;
};

std::optional<OptionConflict> conflict_in(const Settings& settings, bool against_computer);

/// The options that are set, each after a comma, such as ", 3 days a move, rated".
std::string options_text(const Rules& rules, const Shape& shape);

/// Reads a position such as `4453` into columns that count from 0. The error is a sentence.
std::expected<std::vector<int>, std::string> parse_moves(std::string_view text, const Shape& shape);

}  // namespace connectn::proto
