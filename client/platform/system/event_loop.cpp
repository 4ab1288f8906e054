#include "client/platform/system/event_loop.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/posix/stream_descriptor.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <csignal>

namespace connectn::client {
namespace {

namespace asio = boost::asio;

/// What a subscription holds: the thing that is waited on, and what to do then.
template <typename Source>
struct PendingWait {
  Source source;
  std::function<void()> work;
};

template <typename Source>
auto run_unless_dropped(const std::shared_ptr<PendingWait<Source>>& pending) {
  return [weak = std::weak_ptr(pending)](boost::system::error_code /*error*/) {
    if (const auto wanted = weak.lock()) wanted->work();
  };
}

void await_signal(const std::shared_ptr<PendingWait<asio::signal_set>>& pending) {
  pending->source.async_wait([weak = std::weak_ptr(pending)](auto error, int /*signal*/) {
    const auto wanted = weak.lock();
    if (!wanted || error) return;
    await_signal(wanted);
    wanted->work();
  });
}

/// A descriptor that is waited on, and that somebody else closes.
struct BorrowedDescriptor : asio::posix::stream_descriptor {
  using asio::posix::stream_descriptor::stream_descriptor;
  BorrowedDescriptor(BorrowedDescriptor&&) = default;
  ~BorrowedDescriptor() { release(); }
};

bool is_ignored(int signal) {
  struct sigaction current{};
  return sigaction(signal, nullptr, &current) == 0 && current.sa_handler == SIG_IGN;
}

}  // namespace

EventLoop::EventLoop() : context_(std::make_unique<asio::io_context>()) {
  for (const int signal : {SIGINT, SIGTERM, SIGQUIT, SIGHUP}) {
    if (signal == SIGHUP && is_ignored(signal)) continue;  // Started by nohup.
    ending_signals_.push_back(on_signal(signal, [this, signal] { interruption_ = 128 + signal; }));
  }
}

EventLoop::~EventLoop() = default;

TimePoint EventLoop::now() const {
  return std::chrono::time_point_cast<Millis>(std::chrono::steady_clock::now());
}

Subscription EventLoop::after(Millis delay, std::function<void()> work) {
  auto pending = std::make_shared<PendingWait<asio::steady_timer>>(
      asio::steady_timer(*context_, delay), std::move(work));
  pending->source.async_wait(run_unless_dropped(pending));
  return pending;
}

void EventLoop::post(std::function<void()> work) { asio::post(*context_, std::move(work)); }

Subscription EventLoop::when_readable(StandardStream stream, std::function<void()> work) {
  const int descriptor = std::to_underlying(stream);
  auto pending = std::make_shared<PendingWait<BorrowedDescriptor>>(
      BorrowedDescriptor(*context_, descriptor), std::move(work));
  // Asio makes the descriptor non-blocking, which standard output and the shell would share.
  // A regular file cannot be waited on; the error comes at once, which is the right answer.
  const int flags = fcntl(descriptor, F_GETFL);
  pending->source.async_wait(asio::posix::descriptor_base::wait_read, run_unless_dropped(pending));
  fcntl(descriptor, F_SETFL, flags);
  return pending;
}

Subscription EventLoop::on_signal(int signal, std::function<void()> work) {
  // A signal_set cannot be moved, so it is built in place.
  const std::shared_ptr<PendingWait<asio::signal_set>> pending(
      new PendingWait<asio::signal_set>{asio::signal_set(*context_, signal), std::move(work)});
  await_signal(pending);
  return pending;
}

void EventLoop::wait(std::optional<Millis> at_most) {
  if (at_most) {
    context_->run_one_for(*at_most);
  } else {
    context_->run_one();
  }
  // Catches up before anything is redrawn, but not for ever: a server may never stop talking.
  for (int handled = 0; handled < 16 && context_->poll_one() > 0;) ++handled;
}

void suspend_program() {
  struct sigaction usual{};
  struct sigaction ours{};
  usual.sa_handler = SIG_DFL;
  sigaction(SIGTSTP, &usual, &ours);
  raise(SIGTSTP);
  sigaction(SIGTSTP, &ours, nullptr);
}

}  // namespace connectn::client
