#include "client/menu/settings_fields.hpp"

#include <array>
#include <utility>

namespace connectn::client {
namespace {

namespace setting {
constexpr std::string_view rows = "Rows";
constexpr std::string_view cols = "Columns";
constexpr std::string_view n = "In a row";
constexpr std::string_view clock = "Clock";
constexpr std::string_view swap = "Swap rule";
constexpr std::string_view opening = "Opening";
constexpr std::string_view days = "Days a move";
constexpr std::string_view rated = "Rated";
}  // namespace setting

/// In the order of `RuleConflict::Rule`.
constexpr std::array rule_labels{setting::opening, setting::days, setting::rated};

bool is_yes(const FormReader& in, std::string_view label) {
  return in.has(label) && in.option(label) == 1;
}

bool is_given(const FormReader& in, std::string_view label) {
  return in.has(label) && !in.text(label).empty() && proto::ascii_lower(in.text(label)) != "none";
}

}  // namespace

std::vector<FormField> with_board(std::vector<FormField> fields, std::vector<FormField> after) {
  fields.push_back({setting::rows, "6", "The board's height."});
  fields.push_back({setting::cols, "7", "The board's width."});
  fields.push_back({setting::n, "4", "How many in a line win."});
  fields.push_back(
      {setting::clock, "none", "Minutes each + seconds a move, such as 3+2; or none."});
  fields.insert(fields.end(), after.begin(), after.end());
  return fields;
}

FormField swap_field() {
  return {setting::swap,
          "no",
          "The second player may take over the first piece, which keeps the game fair.",
          {"no", "yes"}};
}

FormField opening_field() {
  return {setting::opening, "none", "Columns that are played before the start, such as 4453."};
}

FormField days_field() {
  return {setting::days, "none", "For a slow game: 1 to 14, in place of a clock."};
}

FormField rated_field() {
  return {setting::rated, "no", "For ratings. Both players must be registered.", {"no", "yes"}};
}

Settings settings_in(FormReader& in, bool against_computer) {
  using proto::Bounds;
  const auto count = [&in](std::string_view field, int most) {
    return in.take(field, parse_count(in.text(field), most));
  };
  Settings settings{
      .shape = {count(setting::rows, Bounds::side), count(setting::cols, Bounds::side),
                count(setting::n, Bounds::n)},
      .rules = {.rated = is_yes(in, setting::rated), .swap = is_yes(in, setting::swap)}};
  if (is_given(in, setting::clock))
    settings.clock = in.take(setting::clock, parse_clock(in.text(setting::clock)));
  if (is_given(in, setting::days)) settings.rules.days = count(setting::days, Bounds::days);
  if (in.fault()) return settings;
  if (is_given(in, setting::opening)) {
    settings.rules.opening =
        in.take(setting::opening, parse_moves(in.text(setting::opening), settings.shape));
  }
  if (auto conflict = conflict_in(settings, against_computer)) {
    in.refuse(rule_labels[std::to_underlying(conflict->rule)], std::move(conflict->message));
  }
  return settings;
}

}  // namespace connectn::client
