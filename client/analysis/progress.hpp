#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <string_view>

#include "client/analysis/commands.hpp"
#include "client/platform/system/process.hpp"

namespace connectn::client::analysis {

using Seconds = std::chrono::duration<double>;

/// Times a long search, catches Ctrl-C, and shows progress on the error stream once the search has
/// run for a second. Only one `Progress` may exist at a time.
class Progress {
 public:
  explicit Progress(const Console& console) : console_(console) {}
  /// Erases the progress line, and restores the previous handler of Ctrl-C.
  ~Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  Seconds elapsed() const { return Clock::now() - start_; }
  static bool interrupted() { return InterruptCatcher::caught(); }

  /// A search calls this often, and gets true after Ctrl-C or once `elapsed` reaches the limit.
  /// `status` returns the text of the progress line, and is called only when that line is due.
  bool should_stop(std::optional<Seconds> limit, const auto& status) {
    const Seconds now = elapsed();
    if (now >= next_report_) report(now, status());
    return interrupted() || (limit && now >= *limit);
  }

 private:
  using Clock = std::chrono::steady_clock;

  void report(Seconds now, std::string_view status);

  const Console& console_;
  InterruptCatcher ctrl_c_;
  Clock::time_point start_ = Clock::now();
  Seconds next_report_{1};
  std::size_t width_on_screen_ = 0;
};

}  // namespace connectn::client::analysis
