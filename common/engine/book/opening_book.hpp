#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "common/game/board.hpp"

namespace connectn::engine {

/// The only board with a book: the classic one, on which the first seat can force a win.
inline constexpr Shape book_shape{.rows = 6, .cols = 7, .n = 4};

/// A winning column for the first seat, in a position that its own book moves can lead to and
/// whose proof would take too long during a game. Nothing in any other position.
std::optional<int> book_column(const Board& board, Seat seat);

/// Each line of the book is a position followed by the column to play. Mirror images are left out.
std::span<const std::string_view> book_lines();

}  // namespace connectn::engine
