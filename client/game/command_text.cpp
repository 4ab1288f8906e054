#include "client/game/command_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace connectn::client {

std::string shape_flags(const Shape& shape) {
  if (shape == Shape{}) return "";
  return fmt::format(" --rows {} --cols {} --n {}", shape.rows, shape.cols, shape.n);
}

std::string shell_word(std::string_view text) {
  const auto is_plain = [](char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 ||
           std::string_view("-_.:/").contains(c);
  };
  if (!text.empty() && std::ranges::all_of(text, is_plain)) return std::string(text);
  std::string quoted = "'";
  for (const char c : text) quoted += c == '\'' ? std::string(R"('\'')") : std::string(1, c);
  return quoted + '\'';
}

}  // namespace connectn::client
