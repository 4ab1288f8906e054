#pragma once

#include <charconv>
#include <expected>
#include <optional>
#include <string>
#include <string_view>

#include "common/game/game_clock.hpp"

namespace connectn::proto {

/// Nothing unless all of `text` is one number from `least` to `most`.
template <typename Number>
std::optional<Number> parse_number(std::string_view text, Number least, Number most) {
  Number value{};
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);  // NOLINT(*-data-usage)
  if (error == std::errc() && stop == end && value >= least && value <= most) return value;
  return std::nullopt;
}

std::optional<int> parse_whole_number(std::string_view text, int least, int most);
std::optional<double> parse_decimal(std::string_view text, double least, double most);

/// Reads `3+2`, three minutes and two seconds a move; also `5`, `0.5+1` and `20s+1`.
std::expected<TimeControl, std::string> parse_time_control(std::string_view text);
/// What `parse_time_control` reads back exactly: minutes down to the quarter, or else seconds.
std::string time_control_text(const TimeControl& control);

/// As a clock shows it: `2:58`, `1:00:00`, and tenths in the last ten seconds.
std::string clock_text(Millis left);

}  // namespace connectn::proto
