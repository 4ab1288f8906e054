#pragma once

#include <functional>
#include <memory>

#include "common/game/time.hpp"

namespace connectn::client {

/// Stands for work that was asked for. Dropping the subscription cancels the work.
using Subscription = std::shared_ptr<void>;

/// The time, and work to do later. Tests supply one whose time they move themselves.
class Scheduler {
 public:
  virtual ~Scheduler() = default;

  virtual TimePoint now() const = 0;
  [[nodiscard]] virtual Subscription after(Millis delay, std::function<void()> work) = 0;
  /// Hands work to the loop. This is the only call that other threads may make.
  virtual void post(std::function<void()> work) = 0;
};

}  // namespace connectn::client
