#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace connectn::proto {

/// Why `text` won't do as a name or chat line, worded to follow the field's name ("is empty");
/// nothing if it will.
std::optional<std::string> text_fault(std::string_view text, int max_code_points);

/// Makes any bytes safe for a terminal or a log: invalid UTF-8, control characters and
/// bidi overrides become U+FFFD, and the rest is cut after `max_code_points`.
std::string clean_text(std::string_view text, int max_code_points);

/// Whether any of it would be seen. Spaces, zero-width characters and fillers would not.
bool has_visible_character(std::string_view text);

bool is_utf8(std::string_view text);
int count_code_points(std::string_view text);

/// Without ASCII white space at either end.
std::string_view trimmed(std::string_view text);
std::string_view without_byte_order_mark(std::string_view text);
std::string ascii_lower(std::string_view text);
std::string ascii_upper(std::string_view text);

}  // namespace connectn::proto
