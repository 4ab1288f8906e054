#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace connectn::client {

/// How a command prints its list.
enum class ListFormat : std::uint8_t { text, json, csv };

/// The rows and columns of a list that is printed as CSV or JSON, for other programs.
struct ExportTable {
  using Cell = std::variant<std::monostate, bool, std::int64_t, double, std::string>;

  std::vector<std::string_view> columns;
  std::vector<std::vector<Cell>> rows;
};

template <typename Value>
ExportTable::Cell cell_of(const std::optional<Value>& value) {
  return value ? ExportTable::Cell(*value) : ExportTable::Cell();
}

/// A heading and a line for each row, quoted as in RFC 4180, without a newline at the end. Text
/// that a spreadsheet would run as a formula gets an apostrophe in front.
std::string csv_text(const ExportTable& table);

/// One line: an object whose field `name` has an object for each row. Empty cells are left out.
std::string json_text(const ExportTable& table, std::string_view name);

}  // namespace connectn::client
