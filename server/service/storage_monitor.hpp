#pragma once

#include <algorithm>
#include <cstdint>

#include "server/core/core.hpp"
#include "server/service/metrics.hpp"
#include "server/service/ports.hpp"
#include "server/service/store.hpp"

namespace connectn::server {

enum class CommitResult : std::uint8_t {
  done,
  /// The store has a new room's or tournament's code already. Nothing was written.
  code_taken,
  /// Nothing can be written for now.
  storage_down,
  /// Something that these changes touch is corrupt or unreadable. Others may still work.
  corruption,
};

/// Makes the writes, knows whether storage works, and pauses the games' clocks for as long as it
/// fails or stalls.
class StorageMonitor {
 public:
  StorageMonitor(const Limits& limits, Store& store, System& system, Core& core, Metrics& metrics)
      : limits_(limits), store_(store), system_(system), core_(core), metrics_(metrics) {}

  /// Stores the changes of a transaction that began at `now`.
  CommitResult commit(const Effects& effects, TimePoint now);
  /// Runs the periodic checks that are due: a trial write while storage fails, `Store::verify`
  /// while storage works, and a checkpoint either way.
  void check_if_due(TimePoint now);
  TimePoint next_check() const { return std::min(next_check_, next_checkpoint_); }

  /// The server was held up in this span, so no player is charged for it.
  void excuse_stall(TimePoint from, TimePoint to);

  bool works() const { return works_; }

 private:
  CommitResult check_new_codes(const Effects& effects, TimePoint now);
  void checkpoint(TimePoint now);
  void note_failure(const std::exception& error, TimePoint now);
  template <typename Write>
  CommitResult try_write(TimePoint now, Write write);

  const Limits& limits_;
  Store& store_;
  System& system_;
  Core& core_;
  Metrics& metrics_;
  bool works_ = true;
  TimePoint next_check_;
  TimePoint next_checkpoint_;
};

}  // namespace connectn::server
