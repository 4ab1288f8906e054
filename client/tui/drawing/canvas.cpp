#include "client/tui/drawing/canvas.hpp"

#include <algorithm>
#include <ranges>

namespace connectn::client {
namespace {

char32_t ascii_for(char32_t character) {
  constexpr std::u32string_view fancy = U"\u00A0…·×●○◆★☆▸‹›←→↑↓▲▼◀▶─│╭╮╰╯▌█";
  constexpr std::u32string_view plain = U" ~-xXO+**><><>^v^v<>-|++++|#";
  static_assert(fancy.size() == plain.size());
  if (character < 0x80) return character;
  const auto found = fancy.find(character);
  return found == std::u32string_view::npos ? U'?' : plain[found];
}

/// The Linux console's fonts have lines, but few other symbols.
char32_t drawable(char32_t character, const Look& look) {
  if (!look.unicode) return ascii_for(character);
  if (look.blocks) return character;
  constexpr std::u32string_view missing = U"●○◆★☆▸‹›◀▶╭╮╰╯▌";
  constexpr std::u32string_view present = U"XO+**><><>┌┐└┘█";
  static_assert(missing.size() == present.size());
  const auto found = missing.find(character);
  return found == std::u32string_view::npos ? character : present[found];
}

}  // namespace

Canvas::Canvas(Size size, const Look& look)
    : size_{std::max(size.width, 0), std::max(size.height, 0)},
      look_(look),
      cells_(index({0, size_.height}), CanvasCell{.style = {look.text, look.background}}) {}

std::size_t Canvas::index(Point point) const {
  return static_cast<std::size_t>(point.y) * static_cast<std::size_t>(size_.width) +
         static_cast<std::size_t>(point.x);
}

void Canvas::place(Point at, const proto::Glyph& glyph, Style style) {
  if (at.y < 0 || at.y >= size_.height || at.x < 0 || at.x + glyph.width > size_.width) return;
  const std::size_t first = index(at);
  const std::size_t last = index({at.x + glyph.width - 1, at.y});
  // Half of a wide character cannot stay.
  if (cells_[first].glyph.width == 0) cells_[first - 1].glyph = {U" "};
  if (cells_[last].glyph.width == 2) cells_[last + 1].glyph = {U" "};
  if (style.background == no_color) style.background = cells_[first].style.background;
  if (style.foreground == no_color) style.foreground = look_.text;
  cells_[last] = {{U"", 0}, style};
  cells_[first] = {glyph, style};
}

void Canvas::put(Point at, char32_t character, Style style) {
  place(at, {{drawable(character, look_)}}, style);
}

int Canvas::write(Point at, std::string_view text, Style style) {
  for (const proto::Glyph& glyph : proto::glyphs_of(text)) {
    const char32_t base = glyph.code_points.front();
    if (look_.unicode && drawable(base, look_) == base) {
      place(at, glyph, style);
    } else {
      fill({at.x, at.y, glyph.width, 1}, style, base);
    }
    at.x += glyph.width;
  }
  return at.x;
}

void Canvas::write_centered(Rect area, int line, std::string_view text, Style style) {
  const std::string shown = proto::shortened(text, area.width);
  write({area.x + (area.width - proto::text_width(shown)) / 2, area.y + line}, shown, style);
}

void Canvas::fill(Rect area, Style style, char32_t character) {
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) put({x, y}, character, style);
  }
}

void Canvas::outline(Rect area, Style style, std::u32string_view corners) {
  for (const int x : {area.x, area.right() - 1}) fill({x, area.y, 1, area.height}, style, U'│');
  for (const int y : {area.y, area.bottom() - 1}) {
    fill({area.x, y, area.width, 1}, style, U'─');
    put({area.x, y}, corners[0], style);
    put({area.right() - 1, y}, corners[1], style);
    corners.remove_prefix(2);
  }
}

std::optional<Key> Canvas::target_at(Point point) const {
  for (const auto& [area, key] : std::views::reverse(targets_)) {
    if (area.contains(point)) return key;
  }
  return std::nullopt;
}

std::string Canvas::line(int y) const {
  std::string text;
  for (int x = 0; x < size_.width; ++x) text += proto::to_utf8(at({x, y}).glyph.code_points);
  return text;
}

}  // namespace connectn::client
