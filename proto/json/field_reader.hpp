#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "proto/json/parsed_fields.hpp"

namespace connectn::proto {

/// Takes typed values out of one object of a request. A field that is absent or null reads as
/// nothing. So does a wrong one, which is noted, so that callers read on without checking and
/// ask for the verdict once, at the end.
class FieldReader {
 public:
  explicit FieldReader(std::span<ParsedField> fields) : fields_(fields) {}

  /// A reader for the object under `key`. Hand it back to `close`.
  std::optional<FieldReader> open(std::string_view key, std::string_view example);
  void close(FieldReader& inner);

  std::optional<std::int64_t> integer(std::string_view key, std::int64_t least, std::int64_t most);
  /// Any whole number; those beyond an int become its least or greatest.
  std::optional<int> saturated_integer(std::string_view key);
  std::optional<std::vector<int>> saturated_integers(std::string_view key);
  std::optional<Millis> seconds(std::string_view key, int least, int most);
  std::optional<bool> flag(std::string_view key);
  /// A string without the spaces around it.
  std::optional<std::string_view> string(std::string_view key);
  /// A name or a chat line.
  std::optional<std::string> text(std::string_view key, int max_code_points);
  MaybeId id();

  template <typename Enum>
  std::optional<Enum> word(std::string_view key) {
    const auto index = choice(key, enum_names<Enum>);
    return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
  }

  /// Notes a fault in a field: `problem` follows its name.
  void refuse(std::string_view key, std::string_view problem);

  /// The first fault noted so far.
  const std::optional<std::string>& fault() const { return fault_; }
  /// Once all has been read: what is wrong, if anything. A field that nobody asked for comes
  /// first, because a typo is the likely cause of a missing one.
  std::optional<std::string> verdict(std::string_view subject) const;

 private:
  int index_of(const ParsedField::Value* value) const;
  const ParsedField::Value* take(std::string_view key);
  std::optional<std::size_t> choice(std::string_view key, std::span<const std::string_view> words);

  std::span<ParsedField> fields_;
  int parent_ = ParsedField::top_level;
  std::array<std::string_view, 24> asked_;
  std::size_t asked_count_ = 0;
  std::optional<std::string> fault_;
};

}  // namespace connectn::proto
