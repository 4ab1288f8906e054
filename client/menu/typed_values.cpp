#include "client/menu/typed_values.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "proto/messages/bounds.hpp"
#include "proto/messages/unicode.hpp"
#include "proto/text/numbers.hpp"

namespace connectn::client {

Parsed<int> parse_count(std::string_view text, int least, int most) {
  if (const auto value = proto::parse_whole_number(proto::trimmed(text), least, most))
    return *value;
  return std::unexpected(fmt::format(R"("{}" is not a whole number from {} to {}.)",
                                     proto::clean_text(text, 40), least, most));
}

Parsed<std::string> parse_name(std::string_view text) {
  const std::string_view name = proto::trimmed(text);
  const auto fault = proto::text_fault(name, proto::Bounds::name_length);
  if (fault) return std::unexpected("The name " + *fault + '.');
  return std::string(name);
}

Parsed<std::optional<TimeControl>> parse_clock(std::string_view text) {
  if (proto::ascii_lower(proto::trimmed(text)) == "none") return std::nullopt;
  const auto clock = proto::parse_time_control(text);
  if (!clock) return std::unexpected(clock.error());
  return *clock;
}

Parsed<ParsedPosition> parse_any_position(std::string_view text, const Shape& usual) {
  auto position = parse_position_of_any_size(text, usual);
  if (!position) return std::unexpected(sentence_of(position.error()));
  const Shape& shape = position->board.shape();
  if (std::max(shape.rows, shape.cols) > proto::Bounds::side) {
    return std::unexpected(fmt::format("No board has a side of over {}.", proto::Bounds::side));
  }
  return *std::move(position);
}

}  // namespace connectn::client
