#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "common/engine/search/effort.hpp"
#include "common/engine/solver/prover.hpp"

namespace connectn::engine {

/// Threads that work on one proof. Each searches the whole tree, and they divide it by leaving for
/// later what another is busy with (Weill's ABDADA). The Team records which positions each thread
/// is busy with.
class Team {
 public:
  /// One thread's search. Nothing if its effort ran out.
  using Attempt = std::function<std::optional<Verdict>(std::size_t thread, Effort&)>;

  Team(std::size_t threads, int cells)
      : threads_(threads), busy_(threads * (static_cast<std::size_t>(cells) + 1)) {}

  /// The first verdict of any thread. The caller is thread 0, and the only one to use `effort`,
  /// which counts the work of all. No other thread is left running.
  std::optional<Verdict> run(Effort& effort, const Attempt& attempt);

  // A mark that is stale, or matches by chance, changes only the order of a search.

  void mark_busy(std::size_t thread, int ply, std::uint32_t hash) {
    std::atomic<std::uint32_t>& mark = busy_[index(thread, ply)];
    // Writing the same again would take the cache line from its readers.
    if (mark.load(std::memory_order_relaxed) != hash) mark.store(hash, std::memory_order_relaxed);
  }

  bool is_another_busy(std::size_t thread, int ply, std::uint32_t hash) const {
    bool busy = false;
    for (std::size_t other = 0; other < threads_; ++other) {
      busy |= other != thread && busy_[index(other, ply)].load(std::memory_order_relaxed) == hash;
    }
    return busy;
  }

 private:
  std::size_t index(std::size_t thread, int ply) const {
    return static_cast<std::size_t>(ply) * threads_ + thread;
  }

  std::size_t threads_;
  /// For each ply and thread, the hash of the position that it was last seen in.
  std::vector<std::atomic<std::uint32_t>> busy_;
};

}  // namespace connectn::engine
