#pragma once

#include <cstdint>
#include <optional>

#include "common/game/game_types.hpp"

namespace connectn {

/// A rated game needs a line and sides of at least this much. Smaller boards are solved at a
/// glance.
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

std::optional<RulesFault> fault_of(const Settings& settings);

}  // namespace connectn
