#pragma once

#include <algorithm>
#include <optional>
#include <string_view>

#include "client/menu/form.hpp"
#include "client/menu/typed_values.hpp"
#include "client/saved/saved_formats.hpp"
#include "proto/messages/unicode.hpp"

namespace connectn::client {

/// Takes values out of a filled form, by their fields' labels. For a wrong answer the reader notes
/// a fault and returns a default value. So a caller can build its activity without a check at each
/// step, and look at `fault` once at the end.
class FormReader {
 public:
  FormReader(const Form& form, Preferences preferences)
      : preferences(std::move(preferences)), form_(form) {}

  std::string_view text(std::string_view label) const { return proto::trimmed(find(label).value); }

  /// Which of the field's options is chosen, from 0.
  int option(std::string_view label) const {
    const FormField& field = find(label);
    return static_cast<int>(std::ranges::find(field.options, field.value) - field.options.begin());
  }

  /// Returns the value that was parsed from the field's `text`, or else notes the field's fault.
  template <typename Value>
  Value take(std::string_view label, Parsed<Value> parsed) {
    if (!parsed) refuse(label, parsed.error());
    return parsed.value_or(Value{});
  }

  /// Notes what is wrong with a field. Only the first fault is kept.
  void refuse(std::string_view label, std::string message) {
    const auto field = std::ranges::find(form_.fields, label, &FormField::label);
    if (!fault_)
      fault_ = {static_cast<std::size_t>(field - form_.fields.begin()), std::move(message)};
  }

  /// Whether the form has shown the field with that label.
  bool has(std::string_view label) const {
    return std::ranges::count(form_.fields, label, &FormField::label) > 0;
  }

  const std::optional<FormFault>& fault() const { return fault_; }

  /// The preferences as the answers change them. They are saved only if the form has no fault.
  Preferences preferences;

 private:
  const FormField& find(std::string_view label) const {
    return *std::ranges::find(form_.fields, label, &FormField::label);
  }

  const Form& form_;
  std::optional<FormFault> fault_;
};

}  // namespace connectn::client
