#include "proto/text/numbers.hpp"

#include <fmt/format.h>

#include "proto/messages/bounds.hpp"
#include "proto/messages/unicode.hpp"

namespace connectn::proto {
namespace {

Millis from_seconds(double seconds) {
  return std::chrono::round<Millis>(std::chrono::duration<double>(seconds));
}

std::optional<Millis> parse_initial_time(std::string_view text) {
  const bool in_seconds = text.ends_with('s') || text.ends_with('S');
  if (in_seconds) text = trimmed(text.substr(0, text.size() - 1));
  const double unit = in_seconds ? 1 : 60;
  const auto count = parse_number(text, 1 / unit, Bounds::clock_seconds / unit);
  return count ? std::optional(from_seconds(*count * unit)) : std::nullopt;
}

}  // namespace

std::optional<int> parse_whole_number(std::string_view text, int least, int most) {
  return parse_number(text, least, most);
}

std::optional<double> parse_decimal(std::string_view text, double least, double most) {
  return parse_number(text, least, most);
}

std::expected<TimeControl, std::string> parse_time_control(std::string_view text) {
  const auto plus = text.find('+');
  const auto initial = parse_initial_time(trimmed(text.substr(0, plus)));
  const auto increment = parse_decimal(
      plus == std::string::npos ? "0" : trimmed(text.substr(plus + 1)), 0, Bounds::clock_increment);
  if (initial && increment) return TimeControl{*initial, from_seconds(*increment)};
  return std::unexpected(
      fmt::format(R"("{}" is not a clock. Write minutes (up to 1440) + seconds a move (up to )"
                  "3600), such as 3+2, or 20s+1 for 20 seconds.",
                  clean_text(text, 40)));
}

std::string time_control_text(const TimeControl& control) {
  const double seconds = std::chrono::duration<double>(control.initial).count();
  const double increment = std::chrono::duration<double>(control.increment).count();
  const bool in_minutes = control.initial % std::chrono::seconds(15) == Millis::zero();
  return in_minutes ? fmt::format("{}+{}", seconds / 60, increment)
                    : fmt::format("{}s+{}", seconds, increment);
}

std::string clock_text(Millis left) {
  const auto tenths = std::max(left, Millis::zero()).count() / 100;
  const auto seconds = tenths / 10;
  if (seconds < 10) return fmt::format("0:{:02}.{}", seconds, tenths % 10);
  if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
  return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

}  // namespace connectn::proto
