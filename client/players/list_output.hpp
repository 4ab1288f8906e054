#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "proto/messages/message.hpp"
#include "proto/text/export_table.hpp"

namespace connectn::client {

using proto::ExportTable;

enum class ListFormat : std::uint8_t { text, json, csv };

/// How and where a command writes its list.
struct ListOutput {
  ListFormat format = ListFormat::text;
  /// The file to save for a spreadsheet, or empty for standard output.
  std::string file;
};

/// One line: an object whose field `name` has an object for each row. Empty cells are left out.
std::string json_text(const ExportTable& table, std::string_view name);

/// The same objects, each on a line of its own, without a newline at the end.
std::string json_lines(const ExportTable& table);

/// A message as a server sends it, without the newline.
std::string json_text(const proto::Message& message);

}  // namespace connectn::client
