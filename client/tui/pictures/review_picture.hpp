#pragma once

#include "client/session/game_review.hpp"
#include "client/tui/pictures/canvas.hpp"
#include "client/tui/pictures/layout.hpp"

namespace connectn::client {

/// Where a replay stands.
struct ReviewScene {
  /// How many moves are on the board.
  int ply = 0;
  /// The middle of the view, on a board that scrolls.
  Cell focus;
  bool help = false;
};

/// A position of a recorded game, with each column's worth above it. Without `findings`, the game
/// is not open to analysis.
void draw_review(Canvas& canvas, const proto::Record& record, const Findings* findings,
                 const ReviewScene& scene);

}  // namespace connectn::client
