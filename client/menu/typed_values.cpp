#include "client/menu/typed_values.hpp"

#include <fmt/format.h>

#include "common/game/notation.hpp"
#include "common/game/rules.hpp"
#include "proto/messages/bounds.hpp"
#include "proto/messages/unicode.hpp"
#include "proto/text/numbers.hpp"
#include "proto/text/refusals.hpp"

namespace connectn::client {

Parsed<int> parse_count(std::string_view text, int most) {
  if (const auto value = proto::parse_whole_number(proto::trimmed(text), 1, most)) return *value;
  return std::unexpected(fmt::format(R"("{}" is not a whole number from 1 to {}.)",
                                     proto::clean_text(text, 40), most));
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

Parsed<std::vector<int>> parse_moves(std::string_view text, const Shape& shape) {
  const auto board = parse_position(proto::trimmed(text), shape);
  if (!board) return std::unexpected("In that position, " + describe(board.error(), shape) + '.');
  return board->moves();
}

std::optional<RuleConflict> conflict_in(const Settings& settings, bool against_computer) {
  using enum RuleConflict::Rule;
  if (settings.rules.rated && against_computer) {
    return RuleConflict{rated, "A game against the computer cannot be rated."};
  }
  const auto fault = fault_of(settings);
  if (!fault) return std::nullopt;
  RuleConflict conflict{opening, proto::rules_error(*fault).message};
  if (fault == RulesFault::days_with_clock) conflict.rule = days;
  if (fault == RulesFault::rated_board_too_small) conflict.rule = rated;
  return conflict;
}

}  // namespace connectn::client
