#include "proto/messages/unicode.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <cstdint>

namespace connectn::proto {
namespace {

constexpr std::int32_t invalid_code_point = -1;

struct Character {
  std::int32_t code_point;
  std::string_view bytes;
};

/// Takes the first character off a text that is not empty; an invalid byte counts as one.
Character take_character(std::string_view& text) {
  std::int32_t code_point = invalid_code_point;
  const auto size = utf8proc_iterate(reinterpret_cast<const std::uint8_t*>(text.data()),
                                     static_cast<utf8proc_ssize_t>(text.size()), &code_point);
  const auto bytes = text.substr(0, size > 0 ? static_cast<std::size_t>(size) : 1);
  text.remove_prefix(bytes.size());
  return {size > 0 ? code_point : invalid_code_point, bytes};
}

bool is_control(std::int32_t code_point) {
  const auto category = utf8proc_category(code_point);
  return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL ||
         category == UTF8PROC_CATEGORY_ZP;
}

/// Embeddings, overrides and isolates reorder the text around them. The plain direction marks
/// do not, and Arabic and Hebrew need them.
bool is_bidi_override(std::int32_t code_point) {
  return (code_point >= 0x202A && code_point <= 0x202E) ||
         (code_point >= 0x2066 && code_point <= 0x2069);
}

std::string with_case_shifted(std::string_view text, char from_a, char to_a) {
  std::string shifted(text);
  for (char& c : shifted) {
    if (c >= from_a && c < from_a + 26) c = static_cast<char>(c - from_a + to_a);
  }
  return shifted;
}

}  // namespace

std::optional<std::string> text_fault(std::string_view text, int max_code_points) {
  if (trimmed(text).empty()) return "is empty";
  int length = 0;
  for (; !text.empty(); ++length) {
    const auto code_point = take_character(text).code_point;
    if (code_point == invalid_code_point) return "is not UTF-8";
    if (is_control(code_point)) {
      return fmt::format("holds the control character U+{:04X}", code_point);
    }
    if (is_bidi_override(code_point)) {
      return fmt::format("holds the direction override U+{:04X}", code_point);
    }
  }
  if (length <= max_code_points) return std::nullopt;
  return fmt::format("has {} characters, and the most is {}", length, max_code_points);
}

std::string clean_text(std::string_view text, int max_code_points) {
  std::string clean;
  for (int length = 0; length < max_code_points && !text.empty(); ++length) {
    const auto [code_point, bytes] = take_character(text);
    const bool unsafe =
        code_point == invalid_code_point || is_control(code_point) || is_bidi_override(code_point);
    clean += unsafe ? "\xEF\xBF\xBD" : bytes;
  }
  return clean;
}

bool has_visible_character(std::string_view text) {
  constexpr std::int32_t blank_braille_pattern = 0x2800;
  while (!text.empty()) {
    const auto code_point = take_character(text).code_point;
    if (code_point == invalid_code_point) return true;
    // Z is the separators, and M the marks that sit on another character.
    const char kind = utf8proc_category_string(code_point)[0];
    const bool draws = kind != 'Z' && kind != 'M' && !is_control(code_point) &&
                       utf8proc_category(code_point) != UTF8PROC_CATEGORY_CF &&
                       !utf8proc_get_property(code_point)->ignorable &&
                       code_point != blank_braille_pattern;
    if (draws) return true;
  }
  return false;
}

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    if (take_character(text).code_point == invalid_code_point) return false;
  }
  return true;
}

int count_code_points(std::string_view text) {
  int count = 0;
  for (; !text.empty(); ++count) take_character(text);
  return count;
}

std::string_view trimmed(std::string_view text) {
  const auto is_space = [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); };
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  return text.starts_with(mark) ? text.substr(mark.size()) : text;
}

std::string ascii_lower(std::string_view text) { return with_case_shifted(text, 'A', 'a'); }

std::string ascii_upper(std::string_view text) { return with_case_shifted(text, 'a', 'A'); }

}  // namespace connectn::proto
