#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <memory>
#include <thread>

#include "client/platform/system/scheduler.hpp"
#include "common/engine/search/stop.hpp"

namespace connectn::client {

/// Runs one search at a time off the loop, so that thinking never freezes the screen. Declare this
/// member after whatever its searches use, so that the search stops before those members are
/// destroyed.
class Background {
 public:
  /// The budget for a search that ends by its own amount of work.
  static constexpr Millis no_time_limit = std::chrono::days(365);

  explicit Background(Scheduler& scheduler) : scheduler_(scheduler) {}

  /// Calls off the search under way, and starts `search(should_stop)` with this much time.
  /// `done(result)` is then called on the loop, unless this search is called off too. An exception
  /// of the search is thrown again on the loop, so that the terminal is restored on the way out.
  template <typename Search, typename Done>
  void start(Millis budget, const Search& search, const Done& done) {
    cancel();
    wanted_ = std::make_shared<bool>();
    thread_ = std::jthread([this, budget, search, done,
                            wanted = std::weak_ptr(wanted_)](const std::stop_token& stop) {
      const auto deadline = std::chrono::steady_clock::now() + budget;
      std::packaged_task<std::invoke_result_t<Search, engine::ShouldStop>(engine::ShouldStop)> task(
          search);
      task([&] { return stop.stop_requested() || std::chrono::steady_clock::now() >= deadline; });
      scheduler_.post([this, wanted, done, result = task.get_future().share()] {
        if (wanted.expired()) return;
        wanted_.reset();
        done(result.get());
      });
    });
  }

  void cancel() {
    wanted_.reset();
    thread_ = {};
  }

  bool busy() const { return wanted_ != nullptr; }

 private:
  Scheduler& scheduler_;
  Subscription wanted_;
  std::jthread thread_;
};

}  // namespace connectn::client
