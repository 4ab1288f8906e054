#pragma once

#include <iosfwd>

#include "common/game/board.hpp"

namespace connectn::offline {

/// Plays one game between two people at one keyboard, who count columns from 0. Programs compare
/// its output byte for byte. Returns false if the input ended before the game did.
[[nodiscard]] bool play_offline(Shape shape, std::istream& in, std::ostream& out);

}  // namespace connectn::offline
