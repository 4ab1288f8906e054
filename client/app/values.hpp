#pragma once

#include <expected>
#include <optional>
#include <string>
#include <string_view>

#include "common/game/game_clock.hpp"

/// Reads the values that are typed both as arguments and into forms. An error is a sentence.
namespace connectn::client {

template <typename Value>
using Parsed = std::expected<Value, std::string>;

/// A whole number from 1 to `most`.
Parsed<int> parse_count(std::string_view text, int most);
Parsed<std::string> parse_name(std::string_view text);
/// A time control, or `none`.
Parsed<std::optional<TimeControl>> parse_clock(std::string_view text);

}  // namespace connectn::client
