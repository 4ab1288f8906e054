#pragma once

#include <cstdint>
#include <optional>

#include "client/tui/drawing/canvas.hpp"
#include "client/tui/drawing/disc_sprite.hpp"

namespace connectn::client {

enum class Emphasis : std::uint8_t { none, faded, last, winning };

/// Draws what is in a board's cells, on a frame that is already there. Discs are round where the
/// cell and the font allow it, flat tiles where they do not, and one character in a single line.
class DiscPainter {
 public:
  DiscPainter(Canvas& canvas, Size cell);

  void draw_hole(Point corner);
  void draw_disc(Point corner, Seat seat, Emphasis emphasis);
  /// Draws a disc above the board, where there is no frame.
  void draw_loose_disc(Point corner, Seat seat, Emphasis emphasis);

 private:
  Rect box(Point corner) const { return {corner.x, corner.y, cell_.width, cell_.height}; }
  Point middle(Point corner) const;
  Rect tile(Point corner) const;
  void draw(Point corner, Seat seat, Emphasis emphasis, Color around);
  void draw_round(Point corner, Seat seat, Emphasis emphasis, Color around);
  void draw_tile(Rect area, Seat seat, Emphasis emphasis);
  void draw_symbol(Point corner, Seat seat, Emphasis emphasis);
  void draw_brackets(Point left, Emphasis emphasis, Style style);

  Canvas& canvas_;
  const Look& look_;
  Size cell_;
  /// Nothing where discs are drawn as tiles or single characters.
  std::optional<PerSeat<DiscSprite>> sprites_;
};

/// A side's disc as one character, for use in text.
std::string_view disc_symbol(Seat seat);

}  // namespace connectn::client
