#include "client/picture/disc.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <span>
#include <utility>

namespace connectn::client {
namespace {

using Part = DiscStamp::Part;
using Tile = DiscStamp::Tile;

/// A character's box as 8 by 8 dots, the top row in the lowest byte.
using Dots = std::uint64_t;
using DotsByPart = std::array<Dots, 3>;

struct Block {
  char32_t character;
  Dots dots;
};

constexpr Dots lower(int eighths) { return ~Dots{0} << (8 * (8 - eighths)); }
constexpr Dots leftmost(int eighths) { return ((Dots{1} << eighths) - 1) * 0x0101010101010101; }

/// Even the Linux console has the first `coarse_blocks` of these.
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
constexpr std::size_t coarse_blocks = 6;

/// Distances are in character widths; a character is two of those tall.
DotsByPart sample(Size box, Point at, bool ring) {
  const double radius = box.height * (box.height <= 3 ? 0.9 : 0.87);
  const double inner_radius = ring ? std::min(radius * 0.56, radius - 1.1) : 0;
  DotsByPart dots{};
  for (int row = 0; row < 8; ++row) {
    for (int column = 0; column < 8; ++column) {
      const double distance = std::hypot(at.x + (column + 0.5) / 8 - box.width / 2.0,
                                         2 * (at.y + (row + 0.5) / 8) - box.height);
      Part part = distance < radius ? Part::body : Part::around;
      if (distance < inner_radius) part = Part::center;
      dots[std::to_underlying(part)] |= Dots{1} << (8 * row + column);
    }
  }
  return dots;
}

Tile closest_tile(const DotsByPart& dots, const Look& look) {
  const auto dots_of = [&](Part part) { return dots[std::to_underlying(part)]; };
  if (!look.unicode) return {std::popcount(dots_of(Part::body)) >= 28 ? U'█' : U' '};
  const bool fine = look.frame >= 16;
  const auto choices = std::span(blocks).first(fine ? blocks.size() : coarse_blocks);
  Tile best;
  int most_right = -1;
  for (const Block& block : choices) {
    for (const Part other : {Part::around, Part::center}) {
      for (const auto& [ink, paper] :
           {std::pair(Part::body, other), std::pair(other, Part::body)}) {
        // Without colour, ink is the only way to draw the body.
        if (ink != Part::body && !look.has_color()) continue;
        const int right =
            std::popcount((dots_of(ink) & block.dots) | (dots_of(paper) & ~block.dots));
        if (right > most_right) best = {block.character, ink, paper};
        most_right = std::max(most_right, right);
      }
    }
  }
  return best;
}

}  // namespace

DiscStamp::DiscStamp(Size box, bool ring, const Look& look) : box_(box) {
  for (int y = 0; y < box.height; ++y) {
    for (int x = 0; x < box.width; ++x) {
      tiles_.push_back(closest_tile(sample(box, {x, y}, ring), look));
    }
  }
}

void DiscStamp::draw(Canvas& canvas, Point corner, const Paint& paint, Rect clip) const {
  const std::array colors{paint.around, paint.body, paint.center};
  auto tile = tiles_.begin();
  for (int y = 0; y < box_.height; ++y) {
    for (int x = 0; x < box_.width; ++x, ++tile) {
      const Point at{corner.x + x, corner.y + y};
      if (!clip.contains(at)) continue;
      const bool as_letter = !canvas.look().unicode && tile->block != U' ';
      canvas.put(at, as_letter ? static_cast<char32_t>(paint.letter) : tile->block,
                 {colors[std::to_underlying(tile->ink)], colors[std::to_underlying(tile->paper)]});
    }
  }
}

}  // namespace connectn::client
