#pragma once

#include <optional>

namespace connectn::client {

/// A game or a replay, which has the console to itself until it ends. A page never blocks, so the
/// page that opened it can go on following its own game.
class PlainPage {
 public:
  PlainPage() = default;
  PlainPage(const PlainPage&) = delete;
  PlainPage& operator=(const PlainPage&) = delete;
  virtual ~PlainPage() = default;

  /// Catches up with the world and the input. Returns the exit status once the page has ended.
  virtual std::optional<int> step() = 0;
};

}  // namespace connectn::client
