#include "proto/text/glyphs.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <span>

namespace connectn::proto {
namespace {

constexpr char32_t replacement_character = U'\uFFFD';
/// As many as a cell of ncurses holds.
constexpr std::size_t most_code_points_in_glyph = 5;

bool is_variation_selector(char32_t code_point) {
  return (code_point >= 0xFE00 && code_point <= 0xFE0F) ||
         (code_point >= 0xE0100 && code_point <= 0xE01EF);
}

/// The vowels and finals of spelled-out Hangul join the letter before them.
bool is_hangul_tail(char32_t code_point) { return code_point >= 0x1160 && code_point <= 0x11FF; }

std::string joined(std::span<const Glyph> glyphs) {
  std::string text;
  for (const Glyph& glyph : glyphs) text += to_utf8(glyph.code_points);
  return text;
}

std::size_t count_that_fit(std::span<const Glyph> glyphs, int width) {
  std::size_t count = 0;
  for (; count < glyphs.size() && glyphs[count].width <= width; ++count) {
    width -= glyphs[count].width;
  }
  return count;
}

}  // namespace

std::u32string from_utf8(std::string_view text) {
  std::u32string code_points;
  while (!text.empty()) {
    utf8proc_int32_t code_point = 0;
    const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       std::ssize(text), &code_point);
    code_points += size > 0 ? static_cast<char32_t>(code_point) : replacement_character;
    text.remove_prefix(size > 0 ? static_cast<std::size_t>(size) : 1);
  }
  return code_points;
}

std::string to_utf8(std::u32string_view code_points) {
  std::string text;
  for (const char32_t code_point : code_points) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code_point), bytes.data());
    text.append(bytes.begin(), bytes.begin() + size);
  }
  return text;
}

std::vector<Glyph> glyphs_of(std::string_view text) {
  std::vector<Glyph> glyphs;
  for (const char32_t code_point : from_utf8(text)) {
    const auto value = static_cast<utf8proc_int32_t>(code_point);
    const auto category = utf8proc_category(value);
    if (category == UTF8PROC_CATEGORY_CF || is_variation_selector(code_point)) continue;
    if (category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_ME ||
        is_hangul_tail(code_point)) {
      if (!glyphs.empty() && glyphs.back().code_points.size() < most_code_points_in_glyph) {
        glyphs.back().code_points += code_point;
      }
    } else if (category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL ||
               category == UTF8PROC_CATEGORY_ZP) {
      glyphs.push_back({{replacement_character}, 1});
    } else {
      glyphs.push_back({{code_point}, std::max(1, utf8proc_charwidth(value))});
    }
  }
  return glyphs;
}

int text_width(std::string_view text) {
  int width = 0;
  for (const Glyph& glyph : glyphs_of(text)) width += glyph.width;
  return width;
}

std::string shortened(std::string_view text, int width) {
  const auto glyphs = glyphs_of(text);
  if (count_that_fit(glyphs, width) == glyphs.size()) return std::string(text);
  if (width < 1) return "";
  return joined(std::span(glyphs).first(count_that_fit(glyphs, width - 1))) + "…";
}

std::string padded(std::string_view text, int width) {
  const int missing = std::max(0, width - text_width(text));
  return std::string(text) + std::string(static_cast<std::size_t>(missing), ' ');
}

std::vector<std::string> wrapped(std::string_view text, int width) {
  const auto glyphs = glyphs_of(text);
  const auto is_space = [](const Glyph& glyph) { return glyph.code_points == U" "; };
  std::vector<std::string> lines;
  for (std::span<const Glyph> rest = glyphs; !rest.empty();) {
    std::size_t count = std::max<std::size_t>(1, count_that_fit(rest, width));
    if (count < rest.size()) {
      std::size_t space = count;
      while (space > 0 && !is_space(rest[space])) --space;
      if (space > 0) count = space;
    }
    lines.push_back(joined(rest.first(count)));
    rest = rest.subspan(count);
    while (!rest.empty() && is_space(rest.front())) rest = rest.subspan(1);
  }
  return lines;
}

}  // namespace connectn::proto
