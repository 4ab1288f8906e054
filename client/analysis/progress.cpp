#include "client/analysis/watch.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <ostream>
#include <string>

namespace connectn::client::analysis {
namespace {

std::atomic<bool> ctrl_c_pressed = false;
static_assert(std::atomic<bool>::is_always_lock_free, "it is set by a signal handler");

void note_ctrl_c(int /*signal*/) { ctrl_c_pressed = true; }

}  // namespace

Watch::Watch(const Console& console) : console_(console) {
  ctrl_c_pressed = false;
  struct sigaction handler{};
  handler.sa_handler = note_ctrl_c;
  handler.sa_flags = SA_RESTART;
  sigaction(SIGINT, &handler, &previous_handler_);
}

Watch::~Watch() {
  sigaction(SIGINT, &previous_handler_, nullptr);
  if (width_on_screen_ == 0) return;
  // The terminal has echoed a "^C" after the line.
  const std::size_t width = width_on_screen_ + (interrupted() ? 2 : 0);
  console_.err << '\r' << std::string(width, ' ') << '\r' << std::flush;
}

bool Watch::interrupted() { return ctrl_c_pressed; }

void Watch::report(Seconds now, std::string_view status) {
  const std::string line = fmt::format("{}, {:.0f} s", status, now.count());
  if (console_.err_is_terminal) {
    width_on_screen_ = std::max(width_on_screen_, line.size());
    console_.err << fmt::format("\r{:{}}", line, width_on_screen_) << std::flush;
    next_report_ = now + Seconds(0.25);
  } else {
    // In a log every report stays, so they are rarer.
    console_.err << line << '\n' << std::flush;
    next_report_ = now + Seconds(10);
  }
}

}  // namespace connectn::client::analysis
