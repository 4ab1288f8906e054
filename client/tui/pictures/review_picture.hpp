#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/review/game_review.hpp"
#include "client/tui/drawing/canvas.hpp"
#include "client/tui/drawing/layout.hpp"
#include "client/tui/drawing/widgets.hpp"

namespace connectn::client {

/// Where a replay stands.
struct ReviewScene {
  /// How many of the game's moves are on the board.
  int ply = 0;
  /// The middle of the view, on a board that scrolls.
  Cell focus;
  bool help = false;
  /// The variation that follows them.
  std::vector<int> tried;
  /// A column number being typed.
  std::string digits;
  /// While the computer's level is asked for, the one that Enter takes.
  std::optional<int> offered_level;
  StatusMessage status;
};

/// A position of a recorded game, with each column's worth above it. Without `findings`, the game
/// is not open to analysis.
void draw_review(Canvas& canvas, const proto::Record& record, const Findings* findings,
                 const ReviewScene& scene);

}  // namespace connectn::client
