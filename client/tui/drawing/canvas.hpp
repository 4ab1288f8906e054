#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "client/platform/console/key.hpp"
#include "client/tui/drawing/theme.hpp"
#include "proto/text/glyphs.hpp"

namespace connectn::client {

/// In characters, from the top left corner.
struct Point {
  int x = 0;
  int y = 0;
  bool operator==(const Point&) const = default;
};

struct Size {
  int width = 0;
  int height = 0;
  bool operator==(const Size&) const = default;
};

struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  int right() const { return x + width; }
  int bottom() const { return y + height; }
  bool contains(Point it) const {
    return it.x >= x && it.x < right() && it.y >= y && it.y < bottom();
  }
};

struct Style {
  Color foreground = no_color;
  /// With `no_color`, the cell keeps the background that it has.
  Color background = no_color;
  bool bold = false;
  bool reverse = false;
  bool operator==(const Style&) const = default;
};

/// One character's place. The right half of a wide character has width 0.
struct CanvasCell {
  proto::Glyph glyph{U" "};
  Style style;
};

/// A picture of the whole window, and what a click on each part of it means. Whatever is drawn
/// off its edge is cut, and without Unicode every character becomes ASCII of the same width.
class Canvas {
 public:
  Canvas(Size size, const Look& look);

  Size size() const { return size_; }
  const Look& look() const { return look_; }

  void put(Point at, char32_t character, Style style);
  /// Returns the x just after the text.
  int write(Point at, std::string_view text, Style style);
  /// Writes in the middle of one line of `area`, and shortens the text to fit.
  void write_centered(Rect area, int line, std::string_view text, Style style);
  void fill(Rect area, Style style, char32_t character = U' ');
  /// Draws lines along the edge of `area`. `corners` has four characters, as in "┌┐└┘".
  void outline(Rect area, Style style, std::u32string_view corners);

  /// Makes a click in `area` press `key`. Later targets lie on top of earlier ones.
  void add_target(Rect area, Key key) { targets_.emplace_back(area, key); }
  std::optional<Key> target_at(Point point) const;

  const CanvasCell& at(Point point) const { return cells_[index(point)]; }
  /// One line in UTF-8, without styles.
  std::string line(int y) const;

  /// Where text is being typed, if anywhere.
  std::optional<Point> caret;

 private:
  std::size_t index(Point point) const;
  void place(Point at, const proto::Glyph& glyph, Style style);

  Size size_;
  Look look_;
  std::vector<CanvasCell> cells_;
  std::vector<std::pair<Rect, Key>> targets_;
};

}  // namespace connectn::client
