#include "client/analysis/line_batches.hpp"

#include <istream>
#include <utility>

namespace connectn::client::analysis {

std::vector<std::string> LineBatches::next() {
  constexpr std::size_t most_bytes_ahead = 100'000;
  std::vector<std::string> lines;
  for (std::size_t taken = 0;
       lines.empty() || (taken < most_bytes_ahead && in_.rdbuf()->in_avail() > 0); ++taken) {
    char byte = 0;
    const bool has_ended = !in_.get(byte);
    if (auto line = has_ended ? splitter_.finish() : splitter_.take(byte)) {
      lines.push_back(*std::move(line));
    }
    if (has_ended) break;
  }
  return lines;
}

}  // namespace connectn::client::analysis
