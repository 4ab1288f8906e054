#include "server/service/storage_monitor.hpp"

#include <utility>

#include "server/service/log.hpp"

namespace connectn::server {

CommitResult StorageMonitor::commit(const Effects& effects, TimePoint now) {
  if (effects.changes.empty()) return CommitResult::done;
  const CommitResult checked = check_new_codes(effects, now);
  if (checked != CommitResult::done) return checked;
  return try_write(now, [&] { store_.commit(effects.changes); });
}

void StorageMonitor::check_if_due(TimePoint now) {
  if (now >= next_checkpoint_) checkpoint(now);
  if (now < next_check_) return;
  next_check_ = now + limits_.storage_retry;
  if (!works_) {
    try_write(now, [this] { store_.probe(); });
    return;
  }
  try {
    store_.verify();
  } catch (const std::exception& error) {
    note_failure(error, now);
  }
}

void StorageMonitor::checkpoint(TimePoint now) {
  next_checkpoint_ = now + limits_.database_checkpoint;
  try {
    store_.checkpoint();
  } catch (const std::exception& error) {
    note_failure(error, now);
  }
}

void StorageMonitor::note_failure(const std::exception& error, TimePoint now) {
  if (std::exchange(works_, false)) {
    log::rate_limited(log::Level::error,
                      "Cannot store: {}. Changes are refused and clocks are paused.", error.what());
  }
  core_.pause_clocks(now);
}

void StorageMonitor::excuse_stall(TimePoint from, TimePoint to) {
  if (!works_) return;
  core_.pause_clocks(from);
  core_.resume_clocks(to);
}

CommitResult StorageMonitor::check_new_codes(const Effects& effects, TimePoint now) {
  if (effects.new_codes.empty()) return CommitResult::done;
  try {
    return store_.uses_any_code(effects.new_codes) ? CommitResult::code_taken : CommitResult::done;
  } catch (const Corruption& error) {
    log::rate_limited(log::Level::error, "Cannot read the archive: {}", error.what());
    return CommitResult::corruption;
  } catch (const std::exception& error) {
    // This failure may be temporary, so it is no reason to quarantine a tournament that is pairing.
    note_failure(error, now);
    return CommitResult::storage_down;
  }
}

template <typename Write>
CommitResult StorageMonitor::try_write(TimePoint now, Write write) {
  const auto began = std::chrono::steady_clock::now();
  CommitResult result = CommitResult::done;
  try {
    write();
  } catch (const Corruption& error) {
    result = CommitResult::corruption;
    log::rate_limited(log::Level::error, "Cannot store a change in the database: {}.",
                      error.what());
  } catch (const std::exception& error) {
    result = CommitResult::storage_down;
    note_failure(error, now);
  }
  metrics_.count_commit(std::chrono::steady_clock::now() - began, result == CommitResult::done);

  const TimePoint ended = system_.now();
  next_check_ = ended + limits_.storage_retry;
  if (ended - now > limits_.stall) excuse_stall(now, ended);
  if (result == CommitResult::done && !std::exchange(works_, true)) {
    log::rate_limited(log::Level::warning, "Storage works again.");
    core_.resume_clocks(ended);
  }
  return result;
}

}  // namespace connectn::server
