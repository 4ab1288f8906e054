#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "common/game/board.hpp"

namespace connectn::engine {

/// How a game from the empty board ends with best play by both, and without the swap rule.
enum class EmptyBoardValue : std::uint8_t {
  first_wins,
  second_wins,
  draw,
  /// No line can be made, however badly anybody plays.
  nobody_can_win,
};

/// Nothing if it is not known. This is a look-up, and never a search.
std::optional<EmptyBoardValue> empty_board_value(const Shape& shape);

/// The same for only those boards that a short argument settles, which the data leave out.
std::optional<EmptyBoardValue> empty_board_value_by_rule(const Shape& shape);

/// A phrase with no capital and no full stop, such as "a draw with best play".
std::string_view describe(EmptyBoardValue value);

}  // namespace connectn::engine
