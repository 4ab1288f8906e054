#pragma once

#include <cstddef>
#include <iosfwd>
#include <string>
#include <vector>

#include "client/platform/console/line_splitter.hpp"

namespace connectn::client::analysis {

/// Reads lines in batches, so that several can be solved at once. A batch holds only lines that
/// have already arrived, because a program may be waiting for one line's answer before it sends the
/// next.
class LineBatches {
 public:
  /// A line of more than `longest` bytes is cut, as `LineSplitter` does.
  LineBatches(std::istream& in, std::size_t longest) : in_(in), splitter_(longest) {}

  /// Waits for one line, and returns it with all further whole lines that have arrived. The batch
  /// is empty at the end of the input.
  std::vector<std::string> next();

 private:
  std::istream& in_;
  LineSplitter splitter_;
};

}  // namespace connectn::client::analysis
