#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "proto/messages/message.hpp"

namespace connectn::proto {

/// One member of a request, or of an object or a list directly inside it. No request nests deeper,
/// so a flat list of these stands in for a JSON tree at a fraction of its allocations.
struct ParsedField {
  struct Null {};
  struct Object {};
  struct Array {};
  /// Whole numbers beyond 64 bits arrive as doubles.
  using Value = std::variant<Null, bool, std::int64_t, double, std::string, Object, Array>;

  static constexpr int top_level = -1;

  /// In lower case, without spaces around it.
  std::string key;
  Value value;
  /// The index of the field that holds this one.
  int parent = top_level;
  /// Whether the request had a use for it.
  bool taken = false;
};

/// Parses a line into `fields`, or says why it is not one JSON object. Whatever was read before
/// the fault is left in `fields`.
std::optional<Error> parse_fields(std::string_view line, std::vector<ParsedField>& fields);

/// A client's own words, made short and safe enough to quote back in an error.
std::string quote_back(std::string_view text);

}  // namespace connectn::proto
