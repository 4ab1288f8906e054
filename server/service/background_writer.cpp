#include "server/service/background_writer.hpp"

#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <condition_variable>
#include <csignal>
#include <mutex>
#include <string>
#include <thread>
#include <utility>

namespace connectn::server {
namespace {

constexpr std::chrono::milliseconds patience_at_exit{500};

/// What cannot be written, as to a closed pipe, is lost.
void write_all(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = ::write(descriptor, text.data(), text.size());
    if (written >= 0) {
      text.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno == EAGAIN) {
      pollfd output{.fd = descriptor, .events = POLLOUT};
      poll(&output, 1, -1);
    } else if (errno != EINTR) {
      return;
    }
  }
}

}  // namespace

struct BackgroundWriter::Queue {
  std::size_t capacity = 0;
  std::mutex mutex;
  std::condition_variable changed;
  std::string waiting;
  bool closing = false;
  bool finished = false;

  void drain_into(int descriptor) {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, nullptr);
    std::unique_lock lock(mutex);
    for (;;) {
      changed.wait(lock, [this] { return closing || !waiting.empty(); });
      if (waiting.empty()) break;
      const std::string text = std::exchange(waiting, {});
      lock.unlock();
      write_all(descriptor, text);
      lock.lock();
    }
    finished = true;
    changed.notify_all();
  }
};

BackgroundWriter::BackgroundWriter(int descriptor, std::size_t capacity)
    : queue_(std::make_shared<Queue>()) {
  queue_->capacity = capacity;
  std::thread([queue = queue_, descriptor] { queue->drain_into(descriptor); }).detach();
}

BackgroundWriter::~BackgroundWriter() {
  std::unique_lock lock(queue_->mutex);
  queue_->closing = true;
  queue_->changed.notify_all();
  queue_->changed.wait_for(lock, patience_at_exit, [this] { return queue_->finished; });
}

bool BackgroundWriter::write(std::string_view text) {
  const std::lock_guard lock(queue_->mutex);
  if (queue_->waiting.size() + text.size() > queue_->capacity) return false;
  queue_->waiting += text;
  queue_->changed.notify_all();
  return true;
}

}  // namespace connectn::server
