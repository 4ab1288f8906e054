#include "client/review/drawn_rows.hpp"

#include <string>

#include "common/game/drawn_board.hpp"

namespace connectn::client {

bool is_drawn_row(std::string_view line) {
  return is_drawn_board(std::string(line) + '\n' + std::string(line));
}

bool is_drawn_edge(std::string_view line) {
  std::string numbers(line);
  std::erase_if(numbers, [](char c) { return std::string_view(" \t|+-=").contains(c); });
  if (numbers.empty()) return line.contains("--") || line.contains("==") || line.contains("+-");
  std::string counted;
  for (int column = 1; counted.size() < numbers.size(); ++column) counted += std::to_string(column);
  return counted == numbers && numbers.size() < line.size();
}

}  // namespace connectn::client
