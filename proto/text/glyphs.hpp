#pragma once

#include <string>
#include <string_view>
#include <vector>

/// Text as a terminal lays it out, in columns rather than bytes.
namespace connectn::proto {

/// A character with the accents that sit on it. It takes one column or two.
struct Glyph {
  std::u32string code_points;
  int width = 1;

  bool operator==(const Glyph&) const = default;
};

/// Leaves out what terminals disagree about, such as joiners and variation selectors, and
/// replaces control characters, so that the widths hold everywhere.
std::vector<Glyph> glyphs_of(std::string_view text);

std::u32string from_utf8(std::string_view text);
std::string to_utf8(std::u32string_view code_points);

int text_width(std::string_view text);

/// No wider than `width`, and ending in an ellipsis if anything was cut.
std::string shortened(std::string_view text, int width);

/// With spaces after it, up to `width`.
std::string padded(std::string_view text, int width);

/// Broken at spaces, or within a word that is too long by itself.
std::vector<std::string> wrapped(std::string_view text, int width);

}  // namespace connectn::proto
