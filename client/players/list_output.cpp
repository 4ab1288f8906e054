#include "client/players/list_output.hpp"

#include <nlohmann/json.hpp>

#include "proto/json/codec.hpp"
#include "proto/messages/overloaded.hpp"
#include "proto/messages/unicode.hpp"

namespace connectn::client {
namespace {

using Object = nlohmann::ordered_json;

std::string one_line(const Object& object) {
  return object.dump(-1, ' ', false, Object::error_handler_t::replace);
}

Object objects_for_rows(const ExportTable& table) {
  Object rows = Object::array();
  for (const auto& row : table.rows) {
    Object& object = rows.emplace_back(Object::object());
    for (std::size_t k = 0; k < row.size(); ++k) {
      std::visit(Overloaded{[](std::monostate) {},
                            [&](const auto& value) { object[table.columns[k]] = value; }},
                 row[k]);
    }
  }
  return rows;
}

}  // namespace

std::string json_text(const ExportTable& table, std::string_view name) {
  Object list;
  list[std::string(name)] = objects_for_rows(table);
  return one_line(list);
}

std::string json_lines(const ExportTable& table) {
  std::string lines;
  for (const Object& row : objects_for_rows(table)) {
    lines += (lines.empty() ? "" : "\n") + one_line(row);
  }
  return lines;
}

std::string json_text(const proto::Message& message) {
  return std::string(proto::trimmed(proto::encode_message(message)));
}

}  // namespace connectn::client
