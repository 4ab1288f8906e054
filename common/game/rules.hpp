#pragma once

#include <cstdint>
#include <optional>

#include "common/game/game_types.hpp"

namespace connectn {

/// A rated game needs at least this N, and at least this many rows and columns. Smaller games are
/// too easy to solve for their results to say much about the players.
inline constexpr int least_rated_n = 4;
inline constexpr int least_rated_side = 6;

/// Why no game can be played with some settings.
enum class RulesFault : std::uint8_t {
  opening_illegal,
  opening_decided,
  opening_with_swap,
  days_with_clock,
  rated_board_too_small,
  rated_with_opening,
};

/// Returns nothing if a game can be played with these settings.
std::optional<RulesFault> fault_of(const Settings& settings);

}  // namespace connectn
