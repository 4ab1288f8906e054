#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <vector>

#include "common/game/board.hpp"
#include "common/game/game_clock.hpp"
#include "common/game/seat.hpp"

namespace connectn {

/// What a game may have beyond its board and clock. `fault_of` says which of these go together.
struct Rules {
  bool rated = false;
  /// The second player may take over the first piece, in place of moving.
  bool swap = false;
  /// The columns that are played before the game starts.
  std::vector<int> opening;
  /// For each move.
  std::optional<int> days;

  auto operator<=>(const Rules&) const = default;
};

/// What stays the same through all the games of a room.
struct Settings {
  Shape shape;
  std::optional<TimeControl> clock;
  Rules rules;

  auto operator<=>(const Settings&) const = default;
};

enum class Status : std::uint8_t { waiting, playing, over };

/// How the swap rule stands, in a game that has it.
enum class SwapState : std::uint8_t { allowed, open, taken };

enum class OfferKind : std::uint8_t { draw, takeback, rematch };

/// The computer takes back and plays again on request, but plays every game out.
constexpr bool computer_accepts(OfferKind what) { return what != OfferKind::draw; }

struct Offer {
  Seat by = Seat::x;
  OfferKind what = OfferKind::draw;

  bool operator==(const Offer&) const = default;
};

enum class EndReason : std::uint8_t {
  line,
  full,
  resigned,
  agreed,
  timeout,
  abandoned,
  aborted,
  no_show
};

/// How a game ended. A tie has no winner, and nor has an aborted game.
struct Result {
  std::optional<Seat> winner;
  EndReason reason = EndReason::line;

  bool operator==(const Result&) const = default;
};

/// Why a game turned an action down.
enum class Refusal : std::uint8_t {
  not_started,
  game_over,
  stale,
  not_your_turn,
  bad_column,
  column_full,
  no_such_offer,
  offer_repeated,
  nothing_to_take_back,
  rematch_before_end,
  claim_before_both_moved,
  abort_after_both_moved,
  no_swap_rule,
  swap_not_open,
  takeback_in_rated_game,
  claim_in_slow_game,
};

/// All that it takes to rebuild a Game.
struct SavedGame {
  Settings settings;
  int number = 1;
  std::int64_t revision = 0;
  Status status = Status::waiting;
  Seat first = Seat::x;
  std::vector<int> moves;
  PerSeat<int> wins;
  PerSeat<Millis> time_left;
  std::optional<Offer> offer;
  /// The offers made at this revision: bit 3 * seat + kind.
  unsigned offers_made = 0;
  std::optional<Result> result;
  bool swapped = false;

  bool operator==(const SavedGame&) const = default;
};

}  // namespace connectn
