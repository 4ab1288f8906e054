#include "proto/text/columns.hpp"

#include <algorithm>
#include "proto/text/glyphs.hpp"

namespace connectn::proto {

std::string aligned_columns(const std::vector<std::vector<std::string>>& rows) {
  std::vector<int> widths(rows.empty() ? 0 : rows.front().size());
  for (const auto& row : rows) {
    for (std::size_t k = 0; k < row.size(); ++k)
      widths[k] = std::max(widths[k], text_width(row[k]));
  }
  std::string text;
  for (const auto& row : rows) {
    if (&row != &rows.front()) text += '\n';
    for (std::size_t k = 0; k < row.size(); ++k) text += padded(row[k], widths[k] + 2);
    while (text.ends_with(' ')) text.pop_back();
  }
  return text;
}

}  // namespace connectn::proto
