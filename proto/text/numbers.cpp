#include "proto/text/numbers.hpp"

#include <fmt/format.h>

#include <charconv>

#include "proto/messages/bounds.hpp"
#include "proto/messages/unicode.hpp"

namespace connectn::proto {
namespace {

template <typename Number>
std::optional<Number> parse_number(std::string_view text, Number least, Number most) {
  Number value{};
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);  // NOLINT(*-data-usage)
  if (error == std::errc() && stop == end && value >= least && value <= most) return value;
  return std::nullopt;
}

Millis from_seconds(double seconds) {
  return std::chrono::round<Millis>(std::chrono::duration<double>(seconds));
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
  const auto minutes =
      parse_decimal(trimmed(text.substr(0, plus)), 1.0 / 60, Bounds::clock_seconds / 60.0);
  const auto increment = parse_decimal(
      plus == std::string::npos ? "0" : trimmed(text.substr(plus + 1)), 0, Bounds::clock_increment);
  if (minutes && increment)
    return TimeControl{from_seconds(*minutes * 60), from_seconds(*increment)};
  return std::unexpected(
      fmt::format(R"("{}" is not a clock. Write minutes (up to 1440) + seconds a move (up to )"
                  "3600), such as 3+2.",
                  clean_text(text, 40)));
}

std::string time_control_text(const TimeControl& control) {
  return fmt::format("{:.4g}+{:.4g}", static_cast<double>(control.initial.count()) / 60'000,
                     static_cast<double>(control.increment.count()) / 1000);
}

std::string clock_text(Millis left) {
  const auto tenths = std::max(left, Millis::zero()).count() / 100;
  const auto seconds = tenths / 10;
  if (seconds < 10) return fmt::format("0:{:02}.{}", seconds, tenths % 10);
  if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
  return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

}  // namespace connectn::proto
