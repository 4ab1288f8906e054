#include "client/players/export_table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>
#include "proto/messages/overloaded.hpp"
#include "proto/messages/unicode.hpp"

namespace connectn::client {
namespace {

std::string csv_field(const std::string& text) {
  std::string field = proto::trimmed(text).find_first_of("=+-@") == 0 ? "'" : "";
  for (const char character : text) field.append(character == '"' ? 2 : 1, character);
  // Some spreadsheets part fields at semicolons, and would find a formula after one.
  return field.find_first_of("\",;\t\r\n") == std::string::npos ? field : '"' + field + '"';
}

std::string csv_cell(const ExportTable::Cell& cell) {
  return std::visit(Overloaded{[](std::monostate) { return std::string(); },
                               [](const std::string& text) { return csv_field(text); },
                               [](const auto& value) { return fmt::format("{}", value); }},
                    cell);
}

}  // namespace

std::string csv_text(const ExportTable& table) {
  std::string text = fmt::format("{}", fmt::join(table.columns, ","));
  for (const auto& row : table.rows) {
    for (std::size_t k = 0; k < row.size(); ++k) text += (k == 0 ? '\n' : ',') + csv_cell(row[k]);
  }
  return text;
}

std::string json_text(const ExportTable& table, std::string_view name) {
  using Object = nlohmann::ordered_json;
  Object rows = Object::array();
  for (const auto& row : table.rows) {
    Object& object = rows.emplace_back(Object::object());
    for (std::size_t k = 0; k < row.size(); ++k) {
      std::visit(
          Overloaded{[](std::monostate) {},
                     [&](const auto& value) { object[std::string(table.columns[k])] = value; }},
          row[k]);
    }
  }
  Object list;
  list[std::string(name)] = std::move(rows);
  return list.dump(-1, ' ', false, Object::error_handler_t::replace);
}

}  // namespace connectn::client
