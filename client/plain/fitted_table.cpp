#include "client/plain/fitted_table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

#include "proto/text/glyphs.hpp"

namespace connectn::client {
namespace {

constexpr int column_gap = 2;

std::vector<int> column_widths(const std::vector<std::vector<std::string>>& rows) {
  std::vector<int> widths(rows.front().size());
  for (const auto& row : rows) {
    for (std::size_t k = 0; k < row.size(); ++k) {
      widths[k] = std::max(widths[k], proto::text_width(row[k]));
    }
  }
  const int gaps = column_gap * (static_cast<int>(widths.size()) - 1);
  for (int width = std::reduce(widths.begin(), widths.end(), gaps); width > list_width; --width) {
    --*std::ranges::max_element(widths);
  }
  return widths;
}

std::string fitted_row(const std::vector<std::string>& row, const std::vector<int>& widths) {
  std::vector<std::string> lines;
  int indent = 0;
  for (std::size_t k = 0; k < row.size(); indent += widths[k++] + column_gap) {
    if (row[k].empty()) continue;
    const std::vector<std::string> parts = proto::text_width(row[k]) <= widths[k]
                                               ? std::vector{row[k]}
                                               : proto::wrapped(row[k], widths[k]);
    lines.resize(std::max(lines.size(), parts.size()));
    for (std::size_t line = 0; line < parts.size(); ++line) {
      lines[line] = proto::padded(lines[line], indent) + parts[line];
    }
  }
  return fmt::format("{}", fmt::join(lines, "\n"));
}

}  // namespace

std::vector<std::string> fitted_rows(const std::vector<std::vector<std::string>>& rows) {
  const std::vector<int> widths = column_widths(rows);
  std::vector<std::string> texts;
  texts.reserve(rows.size());
  for (const auto& row : rows) texts.push_back(fitted_row(row, widths));
  return texts;
}

std::string fitted_command(std::string_view command) {
  constexpr auto width = static_cast<std::size_t>(list_width);
  std::string text;
  std::string rest = "  " + std::string(command);
  while (rest.size() > width) {
    // A shell joins the lines again, even inside a word, as long as the next one is not indented.
    const std::size_t space = rest.rfind(' ', width - 2);
    const std::size_t end = space != std::string::npos && space > 1 ? space + 1 : width - 1;
    // Inside quotes a backslash is only text, so the quotes end before it and begin again after.
    const bool is_quoted = std::ranges::count(rest.substr(0, end), '\'') % 2 == 1;
    const std::size_t cut = is_quoted ? end - 1 : end;
    text += rest.substr(0, cut) + (is_quoted ? "'\\\n" : "\\\n");
    rest.replace(0, cut, is_quoted ? "'" : "");
  }
  return text + rest;
}

std::string fitted_sentence(std::string_view sentence) {
  return fmt::format("{}", fmt::join(proto::wrapped(sentence, list_width), "\n"));
}

}  // namespace connectn::client
