#pragma once

#include <cstdint>
#include <vector>

#include "client/tui/drawing/canvas.hpp"

namespace connectn::client {

/// A round disc or ring in a box of characters. For each character it picks the block that follows
/// the circle most closely, so the edge is much finer than the grid.
class DiscSprite {
 public:
  /// What each part is painted with.
  struct Paint {
    Color around = no_color;
    Color body = no_color;
    Color center = no_color;
  };

  DiscSprite() = default;
  DiscSprite(Size box, bool ring);

  void draw(Canvas& canvas, Point corner, const Paint& paint) const;

  enum class Part : std::uint8_t { around, body, center };

  /// One character: a block in the colour of one part, on the colour of another.
  struct Tile {
    char32_t block = U' ';
    Part foreground = Part::body;
    Part background = Part::around;
  };

 private:
  Size box_;
  std::vector<Tile> tiles_;
};

}  // namespace connectn::client
