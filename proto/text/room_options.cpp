#include "proto/text/room_options.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/game/notation.hpp"
#include "common/game/rules.hpp"
#include "proto/messages/unicode.hpp"
#include "proto/text/numbers.hpp"
#include "proto/text/refusals.hpp"
#include "proto/text/wording.hpp"

namespace connectn::proto {
namespace {

const RoomOption& option_with_key(std::string_view key) {
  return *std::ranges::find(room_options, key, &RoomOption::key);
}

/// The option that the user is asked to change.
const RoomOption& option_to_blame(RulesFault fault) {
  switch (fault) {
    case RulesFault::days_with_clock: return option_with_key("days");
    case RulesFault::rated_board_too_small: return option_with_key("rated");
    case RulesFault::opening_illegal:
    case RulesFault::opening_decided:
    case RulesFault::opening_with_swap:
    case RulesFault::rated_with_opening: break;
  }
  return option_with_key("opening");
}

/// Such as "3 days" or "4453". A switch has no value to show.
std::string option_value_text(const RoomOption& option, const Rules& rules, const Shape& shape) {
  if (const auto* count = std::get_if<RoomOption::Count>(&option.value)) {
    return counted(*(rules.*count->member), count->unit);
  }
  if (const auto* position = std::get_if<RoomOption::Position>(&option.value)) {
    constexpr std::size_t longest_shown = 12;
    const std::string text = position_text(rules.*position->member, shape);
    return text.size() <= longest_shown ? text : "a position";
  }
  return "";
}

}  // namespace

bool RoomOption::is_set_in(const Rules& rules) const {
  const Rules unset;
  return std::visit([&](const auto& kind) { return rules.*kind.member != unset.*kind.member; },
                    value);
}

std::expected<void, std::string> RoomOption::set_in(Settings& settings,
                                                    std::string_view typed) const {
  if (const auto* count = std::get_if<Count>(&value)) {
    const auto number = parse_whole_number(trimmed(typed), 1, count->most);
    if (!number) {
      return std::unexpected(fmt::format("Give 1 to {} {}, as a whole number.", count->most, word));
    }
    settings.rules.*count->member = number;
  } else if (const auto* position = std::get_if<Position>(&value)) {
    const auto moves = parse_moves(typed, settings.shape);
    if (!moves) return std::unexpected(moves.error());
    settings.rules.*position->member = *moves;
  } else {
    settings.rules.*std::get<Switch>(value).member = true;
  }
  return {};
}

std::string RoomOption::example() const {
  if (std::holds_alternative<Count>(value)) return fmt::format("3 {}", word);
  return fmt::format("{}{}", word, is_switch() ? "" : " 4453");
}

const RoomOption* misplaced_option(const Rules& rules, GameKind kind) {
  for (const RoomOption& option : room_options) {
    if (option.is_set_in(rules) && !option.is_offered_in(kind)) return &option;
  }
  return nullptr;
}

std::optional<OptionConflict> conflict_in(const Settings& settings, bool against_computer) {
  if (settings.rules.rated && against_computer) {
    return OptionConflict{option_with_key("rated"), "A game against the computer cannot be rated."};
  }
  const auto fault = fault_of(settings);
  if (!fault) return std::nullopt;
  return OptionConflict{option_to_blame(*fault), rules_error(*fault).message};
}

std::string options_text(const Rules& rules, const Shape& shape) {
  auto in_order = room_options;
  std::ranges::sort(in_order, {}, &RoomOption::description_order);
  std::string text;
  for (const RoomOption& option : in_order) {
    if (!option.is_set_in(rules)) continue;
    text += ", ";
    text += fmt::format(fmt::runtime(option.description), option_value_text(option, rules, shape));
  }
  return text;
}

std::expected<std::vector<int>, std::string> parse_moves(std::string_view text,
                                                         const Shape& shape) {
  const auto board = parse_position(text, shape);
  if (!board) return std::unexpected(sentence_of(board.error()));
  return board->moves();
}

}  // namespace connectn::proto
