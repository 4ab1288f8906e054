#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "client/platform/system/scheduler.hpp"
#include "client/platform/system/tty.hpp"

namespace boost::asio {
class io_context;  // NOLINT(readability-identifier-naming)
}

namespace connectn::client {

/// The one place where the program waits: for timers, sockets, keys and signals. While the loop
/// exists, a signal that would end the program is only noted, so that the front ends can put the
/// terminal back first. The loop must outlive every subscription that it hands out.
class EventLoop final : public Scheduler {
 public:
  EventLoop();
  ~EventLoop() override;

  TimePoint now() const override;
  Subscription after(Millis delay, std::function<void()> work) override;
  void post(std::function<void()> work) override;

  /// Calls `work` once, when a read would not block.
  [[nodiscard]] Subscription when_readable(StandardStream stream, std::function<void()> work);
  [[nodiscard]] Subscription on_signal(int signal, std::function<void()> work);

  /// Sleeps until something happens, and deals with it.
  void wait(std::optional<Millis> at_most = {});

  /// The exit status that a shell expects after the signal that asked the program to end, if any.
  std::optional<int> interruption() const { return interruption_; }

  boost::asio::io_context& context() { return *context_; }

 private:
  std::unique_ptr<boost::asio::io_context> context_;
  std::vector<Subscription> ending_signals_;
  std::optional<int> interruption_;
};

/// Does what Ctrl-Z would have done had it not been caught. Returns once the shell says `fg`.
void suspend_program();

}  // namespace connectn::client
