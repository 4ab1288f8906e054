#include "common/game/rules.hpp"

#include <algorithm>

namespace connectn {

std::optional<RulesFault> fault_of(const Settings& settings) {
  const auto& [shape, clock, rules] = settings;
  if (rules.days && clock) return RulesFault::days_with_clock;
  if (rules.rated &&
      (shape.n < least_rated_n || std::min(shape.rows, shape.cols) < least_rated_side))
    return RulesFault::rated_board_too_small;
  if (rules.opening.empty()) return std::nullopt;
  if (rules.rated) return RulesFault::rated_with_opening;
  if (rules.swap) return RulesFault::opening_with_swap;
  const auto board = replay_moves(shape, Seat::x, rules.opening);
  if (!board) return RulesFault::opening_illegal;
  if (board->winner() || board->full()) return RulesFault::opening_decided;
  return std::nullopt;
}

}  // namespace connectn
