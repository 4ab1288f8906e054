#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace connectn::client::analysis {

/// Reads ahead, but never waits for a line while an earlier one may be waiting for its answer.
class LineBatches {
 public:
  explicit LineBatches(std::istream& in) : in_(in) {}

  /// Waits for one line, and adds whole ones that have arrived too. None at the end of the input.
  std::vector<std::string> next();

 private:
  std::istream& in_;
  std::string unfinished_line_;
};

}  // namespace connectn::client::analysis
