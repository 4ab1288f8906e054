#pragma once

#include <optional>

#include "client/tui/drawing/canvas.hpp"
#include "client/tui/drawing/disc.hpp"
#include "client/tui/drawing/layout.hpp"
#include "proto/messages/message.hpp"

namespace connectn::client {

/// What is on a board besides its pieces.
struct BoardMarks {
  /// The column whose number stands out.
  std::optional<int> column;
  /// Whose piece hovers over that column, and whether it could be dropped now.
  std::optional<Seat> hovering;
  bool ready = false;
  /// How far the last piece has fallen, from 0 to 1.
  double fallen = 1;
};

/// Draws the frame, the discs and the column numbers. A click on a column picks it.
void draw_board(Canvas& canvas, const Layout& layout, const proto::State& state,
                const BoardMarks& marks);

}  // namespace connectn::client
