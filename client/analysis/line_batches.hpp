#pragma once

#include <cstddef>
#include <iosfwd>
#include <string>
#include <vector>

#include "client/platform/console/line_splitter.hpp"

namespace connectn::client::analysis {

/// Reads ahead, but never waits for a line while an earlier one may be waiting for its answer.
class LineBatches {
 public:
  /// A line of more than `longest` bytes is cut, as `LineSplitter` does.
  LineBatches(std::istream& in, std::size_t longest) : in_(in), splitter_(longest) {}

  /// Waits for one line, and adds whole ones that have arrived too. None at the end of the input.
  std::vector<std::string> next();

 private:
  std::istream& in_;
  LineSplitter splitter_;
};

}  // namespace connectn::client::analysis
