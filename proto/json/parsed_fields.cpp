#include "proto/json/parsed_fields.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "proto/messages/unicode.hpp"

namespace connectn::proto {
namespace {

Error bad_json(std::string_view cause) {
  return {
      ErrorCode::bad_json,
      fmt::format(
          R"({} Type text to play in words, or send one JSON object a line, such as {{"type":"help"}})",
          cause)};
}

/// Receives nlohmann's SAX events, and keeps the two outer levels.
class FieldCollector {
 public:
  FieldCollector(std::string_view line, std::vector<ParsedField>& fields)
      : line_(line), fields_(fields) {}

  bool null() { return set(ParsedField::Null{}); }
  bool boolean(bool value) { return set(value); }
  bool number_integer(std::int64_t value) { return set(value); }
  bool number_unsigned(std::uint64_t value) {
    if (std::in_range<std::int64_t>(value)) return set(static_cast<std::int64_t>(value));
    return set(static_cast<double>(value));
  }
  bool number_float(double value, const std::string& /*text*/) { return set(value); }
  bool string(std::string& value) { return set(value); }
  bool binary(nlohmann::json::binary_t& /*value*/) { return false; }

  bool start_object(std::size_t /*size*/) {
    if (depth_ == 1) parent_ = static_cast<int>(fields_.size()) - 1;
    return (depth_ == 0 || set(ParsedField::Object{})) && descend();
  }
  bool start_array(std::size_t /*size*/) {
    const bool goes_on = set(ParsedField::Array{}) && descend();
    if (depth_ == 2) array_ = static_cast<int>(fields_.size()) - 1;
    return goes_on;
  }
  bool end_object() { return --depth_ >= 0; }
  bool end_array() {
    if (depth_ == 2) array_.reset();
    return --depth_ >= 0;
  }

  bool key(std::string& key) {
    awaits_value_ = depth_ <= 2;
    if (awaits_value_) {
      fields_.push_back({.key = ascii_lower(trimmed(key)),
                         .parent = depth_ == 1 ? ParsedField::top_level : parent_});
    }
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const nlohmann::json::exception& error) {
    constexpr int number_overflow = 406;
    if (error.id == number_overflow && awaits_value_) {
      fault = {ErrorCode::bad_request,
               fmt::format("The number in {} is out of range.", quote_back(fields_.back().key))};
    } else if (!is_utf8(line_)) {
      fault = bad_json("That line is not UTF-8.");
    } else if (!line_.contains('{')) {
      fault = bad_json("That line is not JSON.");
    } else if (position > line_.size()) {
      fault = bad_json("That line ends before its JSON does.");
    } else {
      fault = bad_json(fmt::format("That line stops being JSON at byte {}.", position));
    }
    return false;
  }

  std::optional<Error> fault;

 private:
  template <typename T>
  bool set(T&& value) {
    if (depth_ == 0) {
      fault = bad_json("That line is not a JSON object.");
      return false;
    }
    if (depth_ == 2 && array_) fields_.push_back({.parent = *array_});
    if (std::exchange(awaits_value_, false) || (depth_ == 2 && array_))
      fields_.back().value = std::forward<T>(value);
    return true;
  }

  /// Reads on past the limit, since an id to echo may still follow.
  bool descend() {
    if (++depth_ > Bounds::nesting && !fault) {
      fault = bad_json(fmt::format("That line is nested deeper than {}.", Bounds::nesting));
    }
    return true;
  }

  std::string_view line_;
  std::vector<ParsedField>& fields_;
  int depth_ = 0;
  int parent_ = ParsedField::top_level;
  /// The field whose list is being read.
  std::optional<int> array_;
  bool awaits_value_ = false;
};

}  // namespace

std::optional<Error> parse_fields(std::string_view line, std::vector<ParsedField>& fields) {
  FieldCollector collector(line, fields);
  nlohmann::json::sax_parse(line, &collector);
  // nlohmann takes a NUL for the end of its input, and would ignore what follows.
  if (line.contains('\0')) return bad_json("That line holds a NUL byte; is it UTF-16, not UTF-8?");
  return std::move(collector.fault);
}

std::string quote_back(std::string_view text) {
  constexpr int longest = 24;
  const bool cut = count_code_points(text) > longest;
  return fmt::format(R"("{}{}")", clean_text(text, longest), cut ? "..." : "");
}

}  // namespace connectn::proto
