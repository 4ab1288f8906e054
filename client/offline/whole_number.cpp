#include "client/offline/whole_number.hpp"

#include <charconv>
#include <limits>

namespace connectn::offline {

std::optional<int> whole_number(std::string_view text) {
  constexpr std::string_view white_space = " \t\r\n\v\f";
  const std::size_t first = text.find_first_not_of(white_space);
  if (first == std::string_view::npos) return std::nullopt;
  text = text.substr(first, text.find_last_not_of(white_space) + 1 - first);
  if (text.starts_with('+')) text.remove_prefix(1);
  if (text.empty() || text.find_first_not_of("0123456789") != std::string_view::npos) {
    return std::nullopt;
  }
  // from_chars leaves the value alone when the number is too large.
  int value = std::numeric_limits<int>::max();
  std::from_chars(text.data(), text.data() + text.size(), value);
  return value;
}

}  // namespace connectn::offline
