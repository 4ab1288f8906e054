#include "client/tui/drawing/disc_sprite.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <utility>

namespace connectn::client {
namespace {

using Part = DiscSprite::Part;
using Tile = DiscSprite::Tile;

/// A character's box as 8 by 8 dots, the top row in the lowest byte.
using Dots = std::uint64_t;
using DotsByPart = std::array<Dots, 3>;

struct Block {
  char32_t character;
  Dots dots;
};

constexpr Dots lower(int eighths) { return ~Dots{0} << (8 * (8 - eighths)); }
constexpr Dots leftmost(int eighths) { return ((Dots{1} << eighths) - 1) * 0x0101010101010101; }

constexpr auto blocks = std::to_array<Block>({
    {U' ', 0},
    {U'█', lower(8)},
    {U'▄', lower(4)},
    {U'▀', ~lower(4)},
    {U'▌', leftmost(4)},
    {U'▐', ~leftmost(4)},
    {U'▁', lower(1)},
    {U'▂', lower(2)},
    {U'▃', lower(3)},
    {U'▅', lower(5)},
    {U'▆', lower(6)},
    {U'▇', lower(7)},
    {U'▏', leftmost(1)},
    {U'▎', leftmost(2)},
    {U'▍', leftmost(3)},
    {U'▋', leftmost(5)},
    {U'▊', leftmost(6)},
    {U'▉', leftmost(7)},
    {U'▖', lower(4) & leftmost(4)},
    {U'▗', lower(4) & ~leftmost(4)},
    {U'▘', ~lower(4) & leftmost(4)},
    {U'▝', ~lower(4) & ~leftmost(4)},
});

/// A disc's half width in characters and half height in lines, and its hole's share of both.
struct Outline {
  double across = 0;
  double up = 0;
  double hole = 0;
};

/// Characters are a little over twice as tall as wide. The smallest size is set by eye, since
/// there the nearest blocks to a true circle give a cog.
Outline outline_for(int height) {
  if (height == 3) return {2.75, 1.27, 0.46};
  return {height * 0.88, height * 0.43, 0.56};
}

DotsByPart sample(Size box, Point at, const Outline& outline) {
  DotsByPart dots{};
  for (int row = 0; row < 8; ++row) {
    for (int column = 0; column < 8; ++column) {
      const double distance =
          std::hypot((at.x + (column + 0.5) / 8 - box.width / 2.0) / outline.across,
                     (at.y + (row + 0.5) / 8 - box.height / 2.0) / outline.up);
      Part part = distance < 1 ? Part::body : Part::around;
      if (distance < outline.hole) part = Part::center;
      dots[std::to_underlying(part)] |= Dots{1} << (8 * row + column);
    }
  }
  return dots;
}

Tile closest_tile(const DotsByPart& dots) {
  const auto dots_of = [&](Part part) { return dots[std::to_underlying(part)]; };
  Tile best;
  int most_right = -1;
  for (const Block& block : blocks) {
    for (const Part other : {Part::around, Part::center}) {
      for (const auto& [foreground, background] :
           {std::pair(Part::body, other), std::pair(other, Part::body)}) {
        const int right =
            std::popcount((dots_of(foreground) & block.dots) | (dots_of(background) & ~block.dots));
        if (right > most_right) best = {block.character, foreground, background};
        most_right = std::max(most_right, right);
      }
    }
  }
  return best;
}

}  // namespace

DiscSprite::DiscSprite(Size box, bool ring) : box_(box) {
  Outline outline = outline_for(box.height);
  if (!ring) outline.hole = 0;
  for (int y = 0; y < box.height; ++y) {
    for (int x = 0; x < box.width; ++x) {
      tiles_.push_back(closest_tile(sample(box, {x, y}, outline)));
    }
  }
}

void DiscSprite::draw(Canvas& canvas, Point corner, const Paint& paint) const {
  const std::array colors{paint.around, paint.body, paint.center};
  auto tile = tiles_.begin();
  for (int y = 0; y < box_.height; ++y) {
    for (int x = 0; x < box_.width; ++x, ++tile) {
      const Point at{corner.x + x, corner.y + y};
      // Without colour, only reverse video can make the background the bright part.
      const bool body_is_background = !canvas.look().has_color() && tile->background == Part::body;
      canvas.put(at, tile->block,
                 {colors[std::to_underlying(tile->foreground)],
                  colors[std::to_underlying(tile->background)], false, body_is_background});
    }
  }
}

}  // namespace connectn::client
