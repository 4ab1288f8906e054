#include "client/menu/settings_fields.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "client/menu/board_fields.hpp"
#include "common/engine/book/empty_board.hpp"
#include "common/game/notation.hpp"
#include "proto/messages/overloaded.hpp"
#include "proto/text/numbers.hpp"

namespace connectn::client {
namespace {

constexpr std::string_view clock_label = "Clock";

/// Whether the form shows the field, and the answer is neither empty nor "none".
bool is_filled_in(const FormReader& in, std::string_view label) {
  return in.has(label) && !in.text(label).empty() && proto::ascii_lower(in.text(label)) != "none";
}

/// The option's value as it would be typed into its field.
std::string value_text(const proto::RoomOption& option, const Settings& settings) {
  using proto::RoomOption;
  const Rules& rules = settings.rules;
  if (!option.is_set_in(rules)) return option.is_switch() ? "no" : "none";
  return std::visit(
      Overloaded{[](const RoomOption::Switch& /*on*/) { return std::string("yes"); },
                 [&](const RoomOption::Count& it) { return std::to_string(*(rules.*it.member)); },
                 [&](const RoomOption::Position& it) {
                   return position_text(rules.*it.member, settings.shape);
                 }},
      option.value);
}

}  // namespace

std::vector<FormField> with_board(std::vector<FormField> before, std::vector<FormField> after,
                                  const Settings& defaults) {
  const auto& [shape, clock, rules] = defaults;
  std::vector<FormField> fields = std::move(before);
  std::ranges::move(board_fields(shape), std::back_inserter(fields));
  fields.push_back({clock_label, clock ? proto::time_control_text(*clock) : "none",
                    "Minutes each + seconds a move, such as 3+2; or none."});
  fields.insert(fields.end(), after.begin(), after.end());
  return fields;
}

std::vector<FormField> option_fields(proto::GameKind kind, const Settings& defaults) {
  std::vector<FormField> fields;
  for (const proto::RoomOption& option : proto::room_options) {
    if (!option.is_offered_in(kind)) continue;
    fields.push_back({option.label, value_text(option, defaults), option.help});
    if (option.is_switch()) fields.back().options = {"no", "yes"};
    fields.back().is_position = std::holds_alternative<proto::RoomOption::Position>(option.value);
  }
  return fields;
}

std::string empty_board_text(const Form& form) {
  const auto shape = shape_so_far(form);
  // Only the form for a game asks for a clock.
  if (!shape || !FormReader(form, {}).has(clock_label)) return "";
  const auto value = engine::empty_board_value(*shape);
  return value ? "The empty board: " + std::string(engine::describe(*value)) + '.' : "";
}

Settings settings_in(FormReader& in, bool against_computer) {
  Settings settings{.shape = shape_in(in)};
  if (is_filled_in(in, clock_label)) {
    settings.clock = in.take(clock_label, parse_clock(in.text(clock_label)));
  }
  // An opening can only be read on a valid board.
  if (in.fault()) return settings;
  for (const proto::RoomOption& option : proto::room_options) {
    if (!is_filled_in(in, option.label)) continue;
    if (option.is_switch() && in.text(option.label) == "no") continue;
    const auto set = option.set_in(settings, in.text(option.label));
    if (!set) in.refuse(option.label, set.error());
  }
  if (auto conflict = proto::conflict_in(settings, against_computer)) {
    in.refuse(conflict->option.label, std::move(conflict->message));
  }
  return settings;
}

}  // namespace connectn::client
