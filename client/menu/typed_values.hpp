#pragma once

#include <cstdint>
#include <expected>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/game/game_types.hpp"

/// Reads the values that are typed both as arguments and into forms. An error is a sentence.
namespace connectn::client {

template <typename Value>
using Parsed = std::expected<Value, std::string>;

/// A whole number from 1 to `most`.
Parsed<int> parse_count(std::string_view text, int most);
Parsed<std::string> parse_name(std::string_view text);
/// A time control, or `none`.
Parsed<std::optional<TimeControl>> parse_clock(std::string_view text);
/// The columns of a position such as `4453`, counted from 0.
Parsed<std::vector<int>> parse_moves(std::string_view text, const Shape& shape);

/// A rule that cannot go with the rest of a game's settings.
struct RuleConflict {
  enum class Rule : std::uint8_t { opening, days, rated };

  Rule rule = Rule::opening;
  std::string message;
};

std::optional<RuleConflict> conflict_in(const Settings& settings, bool against_computer);

}  // namespace connectn::client
