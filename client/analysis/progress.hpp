#pragma once

#include <chrono>
#include <csignal>
#include <cstddef>
#include <optional>
#include <string_view>

#include "client/analysis/commands.hpp"

namespace connectn::client::analysis {

using Seconds = std::chrono::duration<double>;

/// Stands by a long piece of work: keeps its time, catches Ctrl-C, and shows progress on the
/// error stream once the work has gone on for a second. Only one may exist at a time.
class Watch {
 public:
  explicit Watch(const Console& console);
  /// Wipes the progress line and gives Ctrl-C its old meaning back.
  ~Watch();
  Watch(const Watch&) = delete;
  Watch& operator=(const Watch&) = delete;

  Seconds elapsed() const { return Clock::now() - start_; }
  static bool interrupted();

  /// To be called often. True after Ctrl-C or once `elapsed` reaches the limit. `status` returns
  /// the text of the progress line, and is only called when one is due.
  bool should_stop(std::optional<Seconds> limit, const auto& status) {
    const Seconds now = elapsed();
    if (now >= next_report_) report(now, status());
    return interrupted() || (limit && now >= *limit);
  }

 private:
  using Clock = std::chrono::steady_clock;

  void report(Seconds now, std::string_view status);

  const Console& console_;
  struct sigaction previous_handler_{};
  Clock::time_point start_ = Clock::now();
  Seconds next_report_{1};
  std::size_t width_on_screen_ = 0;
};

}  // namespace connectn::client::analysis
