#pragma once

#include <chrono>
#include <deque>
#include <functional>

namespace connectn::server {

/// The steps of TLS handshakes that are ready to be taken. A step costs as much as fifty moves, so
/// the steps wait here until the games have had their turn.
class HandshakeQueue {
 public:
  void add(std::function<void()> step) { steps_.push_back(std::move(step)); }
  bool empty() const { return steps_.empty(); }

  void run_for(std::chrono::milliseconds time) {
    if (steps_.empty()) return;
    const auto until = std::chrono::steady_clock::now() + time;
    do {
      const auto step = std::move(steps_.front());
      steps_.pop_front();
      step();
    } while (!steps_.empty() && std::chrono::steady_clock::now() < until);
  }

 private:
  std::deque<std::function<void()>> steps_;
};

}  // namespace connectn::server
