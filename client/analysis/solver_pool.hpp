#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <future>
#include <optional>
#include <thread>
#include <vector>

#include "client/analysis/progress.hpp"
#include "common/engine/solver/solver.hpp"
#include "common/game/board.hpp"

namespace connectn::client::analysis {

struct Solution {
  engine::ScoreRange score;
  std::uint64_t nodes = 0;
  Seconds time{};
};

/// Is called often with the number of nodes searched so far, and returns true to stop the search.
using SearchWatcher = std::function<bool(std::uint64_t nodes)>;

/// The score of a game that nobody has won, from the table of openings or else by search.
Solution find_solution(engine::Solver& solver, const Board& board, std::optional<Seconds> limit,
                       const SearchWatcher& watcher);

/// Solves a list of positions in the background, each on one thread. Threads that share a position
/// repeat some of each other's work, so for a long list this is the faster way.
class SolverPool {
 public:
  /// The threads divide the memory between them. `limit` is the time for each position.
  SolverPool(std::vector<Board> boards, std::size_t threads, std::size_t memory_bytes,
             std::optional<Seconds> limit);
  ~SolverPool() { stopped_ = true; }

  /// Whether the system allowed at least one thread to start.
  bool is_running() const { return !threads_.empty(); }

  /// Waits for the next solution in the order of the list. If the watcher stops that search, the
  /// whole pool stops, and `next` must not be called again. Throws `std::bad_alloc` if the solver
  /// ran out of memory.
  Solution next(const SearchWatcher& watcher);

 private:
  struct Job {
    std::packaged_task<Solution(engine::Solver&)> task;
    std::future<Solution> solution;
    std::atomic<std::uint64_t> nodes = 0;
  };

  void work(std::size_t memory_bytes);

  std::vector<Job> jobs_;
  std::atomic<std::size_t> started_ = 0;
  std::size_t collected_ = 0;
  std::atomic<bool> stopped_ = false;
  /// The threads are declared last, so that they are joined before the other members are destroyed.
  std::vector<std::jthread> threads_;
};

}  // namespace connectn::client::analysis
