#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <utility>

namespace connectn::client {

/// Cuts input into lines, which end with LF, CR LF or a bare CR. A line of more than `longest`
/// bytes is handed over as soon as it has one byte too many, so that the caller can refuse it, and
/// the rest of that line is dropped.
class LineSplitter {
 public:
  explicit LineSplitter(std::size_t longest) : longest_(longest) {}

  /// The line that this byte completes, without its ending.
  std::optional<std::string> take(char byte) {
    const bool follows_return = std::exchange(after_return_, byte == '\r');
    if (byte == '\n' && follows_return) return std::nullopt;
    if (byte == '\n' || byte == '\r') {
      if (std::exchange(dropping_, false)) return std::nullopt;
      return std::exchange(line_, {});
    }
    if (dropping_) return std::nullopt;
    line_ += byte;
    if (line_.size() <= longest_) return std::nullopt;
    dropping_ = true;
    return std::exchange(line_, {});
  }

  /// At the end of the input: the last line, if it had no ending.
  std::optional<std::string> finish() {
    if (line_.empty()) return std::nullopt;
    return std::exchange(line_, {});
  }

 private:
  std::size_t longest_;
  std::string line_;
  bool after_return_ = false;
  bool dropping_ = false;
};

}  // namespace connectn::client
