#pragma once

#include <algorithm>
#include <cstddef>
#include <expected>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/menu/activity.hpp"

/// The menu's forms, as either front end presents them.
namespace connectn::client {

/// One question of a form.
struct FormField {
  /// The label also identifies the field, so it must be unique within its form.
  std::string_view label;
  std::string value;
  std::string_view help;
  /// The values to choose from. A field for free text has none.
  std::vector<std::string_view> options;
  /// Enter goes on to the next field, and does not submit the form.
  bool enter_moves_on = false;
  /// A help text for each of the `options`, shown in place of `help` while that option is chosen.
  /// If the list is shorter than `options`, its last text serves for the remaining options.
  std::vector<std::string_view> option_help;
  /// The typed text is hidden, as for a password.
  bool secret = false;
  /// The field only fills in other fields. Plain mode does not ask it, so that a script which
  /// answers the questions in order meets no new one.
  bool is_shortcut = false;
  /// The field takes a position, so a board of several lines can be pasted into it.
  bool is_position = false;

  std::string_view help_for_value() const {
    if (option_help.empty()) return help;
    const auto chosen = std::ranges::find(options, value) - options.begin();
    return option_help[std::min(static_cast<std::size_t>(chosen), option_help.size() - 1)];
  }
};

/// Questions that are asked only after certain answers to another one.
struct FollowUp {
  std::string_view after_label;
  std::vector<std::string_view> after_values;
  std::vector<FormField> fields;
};

/// What is wrong with an answer, and the index of its field.
struct FormFault {
  std::size_t field = 0;
  std::string message;
};

/// A list of questions, filled in with their default answers. A form without questions, such as
/// Resume, is submitted at once.
struct Form {
  using Result = std::expected<Activity, FormFault>;

  std::string_view title;
  std::vector<FormField> fields;
  /// Turns the answers into the activity that they ask for. The Settings form only saves its
  /// answers, and gives `OpenMenu`.
  std::function<Result(const Form&)> on_submit;
  /// The verb that is shown for submitting the form, such as "start" or "save".
  std::string_view action = "start";
  /// Questions that most players skip, such as the swap rule. Their defaults hold until `show_more`
  /// adds them to the `fields`.
  std::vector<FormField> more_fields;
  /// Whether the form closes when it is submitted. Any other form is shown again when its activity
  /// ends.
  bool closes_on_submit = false;
  std::vector<FollowUp> follow_ups;

  Result submit() const { return on_submit(*this); }
  void show_more() {
    fields.insert(fields.end(), more_fields.begin(), more_fields.end());
    more_fields.clear();
  }
  /// Adds the questions of each follow-up directly behind its field, or takes them away again, as
  /// that field's answer demands.
  void update_follow_ups() {
    for (const auto& [after_label, after_values, asked] : follow_ups) {
      const auto cause = std::ranges::find(fields, after_label, &FormField::label);
      const auto shown = std::ranges::find(fields, asked.front().label, &FormField::label);
      const bool is_wanted = std::ranges::count(after_values, cause->value) > 0;
      if (is_wanted && shown == fields.end()) {
        fields.insert(cause + 1, asked.begin(), asked.end());
      } else if (!is_wanted && shown != fields.end()) {
        fields.erase(shown, shown + std::ssize(asked));
      }
    }
  }
};

}  // namespace connectn::client
