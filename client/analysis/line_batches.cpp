#include "client/analysis/line_batches.hpp"

#include <array>
#include <cstddef>
#include <istream>
#include <utility>

namespace connectn::client::analysis {
namespace {

std::string read_without_waiting(std::istream& in) {
  constexpr std::size_t most_bytes = 100'000;
  std::string text;
  std::array<char, 4096> block{};
  while (text.size() < most_bytes && in.readsome(block.data(), std::ssize(block)) > 0) {
    text.append(block.data(), static_cast<std::size_t>(in.gcount()));
  }
  return text;
}

}  // namespace

std::vector<std::string> LineBatches::next() {
  std::string first;
  if (!std::getline(in_, first) && unfinished_line_.empty()) return {};
  std::vector lines{std::exchange(unfinished_line_, {}) + first};
  for (const char letter : read_without_waiting(in_)) {
    if (letter == '\n') {
      lines.push_back(std::exchange(unfinished_line_, {}));
    } else {
      unfinished_line_ += letter;
    }
  }
  return lines;
}

}  // namespace connectn::client::analysis
