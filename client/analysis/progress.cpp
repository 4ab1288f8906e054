#include "client/analysis/progress.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>
#include <string>

namespace connectn::client::analysis {

Progress::~Progress() {
  if (width_on_screen_ == 0) return;
  // The terminal has echoed a "^C" after the line.
  const std::size_t width = width_on_screen_ + (interrupted() ? 2 : 0);
  console_.err << '\r' << std::string(width, ' ') << '\r' << std::flush;
}

void Progress::report(Seconds now, std::string_view status) {
  const std::string line = fmt::format("{}, {:.0f} s", status, now.count());
  if (console_.err_is_terminal) {
    width_on_screen_ = std::max(width_on_screen_, line.size());
    console_.err << fmt::format("\r{:{}}", line, width_on_screen_) << std::flush;
    next_report_ = now + Seconds(0.25);
  } else {
    // A log keeps every report, so reports come less often than on a terminal.
    console_.err << line << '\n' << std::flush;
    next_report_ = now + Seconds(10);
  }
}

}  // namespace connectn::client::analysis
