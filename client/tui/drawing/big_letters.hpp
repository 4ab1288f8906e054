#pragma once

#include <string_view>

#include "client/tui/drawing/canvas.hpp"

/// Capitals, digits and the hyphen, in blocks: for the title and for room codes.
namespace connectn::client {

/// Scale 1 is three lines tall and scale 2 five. Scale 1 needs half blocks.
Size big_text_size(std::string_view text, int scale);

/// The largest scale at which the text fits, or 0 if none does.
int big_text_scale(std::string_view text, Size room, const Look& look);

/// Returns the x at which more text would follow.
int draw_big_text(Canvas& canvas, Point corner, std::string_view text, int scale, Color color);

}  // namespace connectn::client
