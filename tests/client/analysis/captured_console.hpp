#pragma once

#include <sstream>

#include "client/analysis/commands.hpp"

namespace connectn::client::analysis {

/// A console whose output a test can read.
struct CapturedConsole {
  std::ostringstream out;
  std::ostringstream err;
  Console console{out, err};
};

inline constexpr Options small_table{.hash_megabytes = 1, .threads = 1};
/// Ends a search the first time that it asks.
inline constexpr Options no_time{.hash_megabytes = 1, .time = std::chrono::seconds(0)};

}  // namespace connectn::client::analysis
