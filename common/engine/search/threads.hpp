#pragma once

#include <cstddef>
#include <system_error>
#include <thread>
#include <vector>

namespace connectn::engine {

/// Runs `work(0)`, `work(1)` and so on, each on a new thread; fewer if the system has no more.
std::vector<std::jthread> start_threads(std::size_t count, const auto& work) {
  std::vector<std::jthread> threads;
  threads.reserve(count);
  for (std::size_t index = 0; index < count; ++index) {
    try {
      threads.emplace_back(work, index);
    } catch (const std::system_error&) {
      break;
    }
  }
  return threads;
}

}  // namespace connectn::engine
