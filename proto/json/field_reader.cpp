#include "proto/json/field_reader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>

#include "proto/messages/unicode.hpp"

namespace connectn::proto {
namespace {

/// A JSON number, or a string that holds one.
std::optional<double> number_of(const ParsedField::Value& value) {
  if (const auto* whole = std::get_if<std::int64_t>(&value)) return static_cast<double>(*whole);
  if (const auto* real = std::get_if<double>(&value)) return *real;
  const auto* text = std::get_if<std::string>(&value);
  if (text == nullptr) return std::nullopt;
  const std::string_view digits = trimmed(*text);
  double number = 0;
  const auto [stop, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  const bool read_all = error == std::errc{} && stop == digits.data() + digits.size();
  if (!read_all || !std::isfinite(number)) return std::nullopt;
  return number;
}

std::optional<double> whole_number_of(const ParsedField::Value& value) {
  const auto number = number_of(value);
  return number && std::trunc(*number) == *number ? number : std::nullopt;
}

std::optional<int> saturated_integer_of(const ParsedField::Value& value) {
  using Range = std::numeric_limits<int>;
  const auto number = whole_number_of(value);
  if (!number) return std::nullopt;
  return static_cast<int>(std::clamp<double>(*number, Range::min(), Range::max()));
}

}  // namespace

std::optional<FieldReader> FieldReader::open(std::string_view key, std::string_view example) {
  const ParsedField::Value* value = take(key);
  if (value == nullptr) return std::nullopt;
  if (!std::holds_alternative<ParsedField::Object>(*value)) {
    refuse(key, fmt::format("must be an object, such as {}", example));
    return std::nullopt;
  }
  FieldReader inner(fields_);
  inner.parent_ = index_of(value);
  return inner;
}

void FieldReader::close(FieldReader& inner) {
  if (!fault_) fault_ = inner.verdict(fields_[static_cast<std::size_t>(inner.parent_)].key);
}

std::optional<std::int64_t> FieldReader::integer(std::string_view key, std::int64_t least,
                                                 std::int64_t most) {
  const ParsedField::Value* value = take(key);
  if (value == nullptr) return std::nullopt;
  const auto number = whole_number_of(*value);
  if (number && *number >= static_cast<double>(least) && *number <= static_cast<double>(most)) {
    return static_cast<std::int64_t>(*number);
  }
  refuse(key, fmt::format("must be a whole number from {} to {}", least, most));
  return std::nullopt;
}

std::optional<int> FieldReader::saturated_integer(std::string_view key) {
  const ParsedField::Value* value = take(key);
  if (value == nullptr) return std::nullopt;
  const auto number = saturated_integer_of(*value);
  if (!number) refuse(key, "must be a whole number");
  return number;
}

std::optional<std::vector<int>> FieldReader::saturated_integers(std::string_view key) {
  const ParsedField::Value* value = take(key);
  if (value == nullptr) return std::nullopt;
  bool fits = std::holds_alternative<ParsedField::Array>(*value);
  const int list = index_of(value);
  std::vector<int> numbers;
  for (const ParsedField& item : fields_) {
    if (item.parent != list) continue;
    const auto number = saturated_integer_of(item.value);
    fits = fits && number;
    numbers.push_back(number.value_or(0));
  }
  if (fits) return numbers;
  refuse(key, "must be a list of whole numbers, such as [3,3]");
  return std::nullopt;
}

std::optional<Millis> FieldReader::seconds(std::string_view key, int least, int most) {
  const ParsedField::Value* value = take(key);
  if (value == nullptr) return std::nullopt;
  const auto number = number_of(*value);
  if (number && *number >= least && *number <= most) {
    return std::chrono::round<Millis>(std::chrono::duration<double>(*number));
  }
  refuse(key, fmt::format("must be a number of seconds from {} to {}", least, most));
  return std::nullopt;
}

std::optional<bool> FieldReader::flag(std::string_view key) {
  const ParsedField::Value* value = take(key);
  if (value == nullptr) return std::nullopt;
  if (const auto* flag = std::get_if<bool>(value)) return *flag;
  refuse(key, "must be true or false, without quotes");
  return std::nullopt;
}

std::optional<std::string_view> FieldReader::string(std::string_view key) {
  const ParsedField::Value* value = take(key);
  if (value == nullptr) return std::nullopt;
  if (const auto* text = std::get_if<std::string>(value)) return trimmed(*text);
  refuse(key, "must be a string, in double quotes");
  return std::nullopt;
}

std::optional<std::string> FieldReader::text(std::string_view key, int max_code_points) {
  const ParsedField::Value* value = take(key);
  if (value == nullptr) return std::nullopt;
  const auto* text = std::get_if<std::string>(value);
  const auto problem =
      text != nullptr ? text_fault(*text, max_code_points) : "must be a string, in double quotes";
  if (!problem) return *text;
  refuse(key, *problem);
  return std::nullopt;
}

MaybeId FieldReader::id() {
  const ParsedField::Value* value = take("id");
  if (value == nullptr) return std::nullopt;
  if (const auto* whole = std::get_if<std::int64_t>(value)) return *whole;
  if (const auto* text = std::get_if<std::string>(value)) {
    if (count_code_points(*text) <= Bounds::id_length) return *text;
  } else if (const auto number = whole_number_of(*value); number && std::abs(*number) < 0x1p53) {
    return static_cast<std::int64_t>(*number);
  }
  refuse("id", fmt::format("must be a 64-bit integer, or a string of up to {} characters",
                           Bounds::id_length));
  return std::nullopt;
}

void FieldReader::refuse(std::string_view key, std::string_view problem) {
  if (fault_) return;
  fault_ = parent_ == ParsedField::top_level
               ? fmt::format(R"(The field "{}" {}.)", key, problem)
               : fmt::format(R"(The field "{}" of "{}" {}.)", key,
                             fields_[static_cast<std::size_t>(parent_)].key, problem);
}

std::optional<std::string> FieldReader::verdict(std::string_view subject) const {
  for (const ParsedField& field : fields_) {
    if (field.parent != parent_ || field.taken) continue;
    return fmt::format(R"("{}" has no field {}. Its fields are: {}.)", subject,
                       quote_back(field.key),
                       fmt::join(std::span(asked_).first(asked_count_), ", "));
  }
  return fault_;
}

int FieldReader::index_of(const ParsedField::Value* value) const {
  const auto holder =
      std::ranges::find(fields_, value, [](ParsedField& field) { return &field.value; });
  return static_cast<int>(holder - fields_.begin());
}

const ParsedField::Value* FieldReader::take(std::string_view key) {
  asked_.at(asked_count_++) = key;
  const ParsedField::Value* found = nullptr;
  for (ParsedField& field : fields_) {
    if (field.parent != parent_ || field.key != key) continue;
    field.taken = true;
    if (found != nullptr) refuse(key, "is given twice");
    found = &field.value;
  }
  return found == nullptr || std::holds_alternative<ParsedField::Null>(*found) ? nullptr : found;
}

std::optional<std::size_t> FieldReader::choice(std::string_view key,
                                               std::span<const std::string_view> words) {
  const ParsedField::Value* value = take(key);
  if (value == nullptr) return std::nullopt;
  if (const auto* text = std::get_if<std::string>(value)) {
    const auto found = std::ranges::find(words, ascii_lower(trimmed(*text)), ascii_lower);
    if (found != words.end()) return static_cast<std::size_t>(found - words.begin());
  }
  refuse(key, fmt::format(R"(must be one of "{}")", fmt::join(words, R"(", ")")));
  return std::nullopt;
}

}  // namespace connectn::proto
