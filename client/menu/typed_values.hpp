#pragma once

#include <expected>
#include <optional>
#include <string>
#include <string_view>

#include "common/game/game_clock.hpp"
#include "common/game/notation.hpp"

/// Reads the values that are typed both on the command line and into forms.
namespace connectn::client {

/// A value, or a sentence that says what is wrong with the text.
template <typename Value>
using Parsed = std::expected<Value, std::string>;

/// Reads a whole number from `least` to `most`.
Parsed<int> parse_count(std::string_view text, int least, int most);
/// Reads a player's name, without the spaces around it. The name may be empty.
Parsed<std::string> parse_name(std::string_view text);
/// Reads a time control such as `3+2`, or the word `none`.
Parsed<std::optional<TimeControl>> parse_clock(std::string_view text);
/// Reads a position in any of its forms. A link or a drawing may be of another board than `usual`.
Parsed<ParsedPosition> parse_any_position(std::string_view text, const Shape& usual);

}  // namespace connectn::client
