#pragma once

#include <cstdlib>
#include <iostream>
#include <string_view>

namespace connectn {

/// Crashes, which is how a fuzz target reports a finding.
inline void require(bool holds, std::string_view promise, std::string_view evidence) {
  if (holds) return;
  std::cerr << "Broken: " << promise << '\n' << evidence << '\n';
  std::abort();
}

}  // namespace connectn
