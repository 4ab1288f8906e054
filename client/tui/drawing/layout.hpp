#pragma once

#include "client/tui/drawing/canvas.hpp"
#include "common/game/board.hpp"

namespace connectn::client {

inline constexpr Size smallest_window{30, 10};

/// Where everything goes when a board is shown in a window.
struct Layout {
  /// The box of one disc.
  Size cell;
  /// The part of the board that is on show, from its bottom left cell.
  Cell first;
  int rows = 0;
  int cols = 0;

  /// Above the board: the hovering piece, the banner, or the columns' evaluations.
  Rect lane;
  /// The cells on show. The frame's sides and the column numbers lie just outside.
  Rect grid;
  /// Beside the board; without width in a narrow window, which gets `header` instead.
  Rect sidebar;
  Rect header;
  /// One line under the board, for what is being typed or asked.
  Rect prompt;

  bool shows(Cell it) const {
    return it.row >= first.row && it.row < first.row + rows && it.column >= first.column &&
           it.column < first.column + cols;
  }
  /// The cell in the middle of the view. As a `focus`, it gives this same view.
  Cell middle() const { return {first.row + rows / 2, first.column + cols / 2}; }
  Point corner_of(Cell it) const {
    return {grid.x + (it.column - first.column) * cell.width,
            grid.bottom() - (it.row - first.row + 1) * cell.height};
  }
};

/// Gives the board the largest discs that fit. Of a board that is too large even with the smallest
/// discs, only the part around `focus` is shown. The window must be at least `smallest_window`.
Layout lay_out(Size window, const Shape& shape, Cell focus);

}  // namespace connectn::client
