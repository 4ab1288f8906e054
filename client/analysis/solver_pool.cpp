#include "client/analysis/solver_pool.hpp"

#include <chrono>
#include <utility>

#include "client/platform/system/huge_pages.hpp"
#include "common/engine/book/opening_scores.hpp"
#include "common/engine/search/threads.hpp"

namespace connectn::client::analysis {

Solution find_solution(engine::Solver& solver, const Board& board, std::optional<Seconds> limit,
                       const SearchWatcher& watcher) {
  if (board.full()) return {};
  const auto start = std::chrono::steady_clock::now();
  const auto elapsed = [&] { return Seconds(std::chrono::steady_clock::now() - start); };
  engine::ShouldStop should_stop;
  engine::Effort effort(should_stop);
  should_stop = [&] { return watcher(effort.spent()) || (limit && elapsed() >= *limit); };

  const Seat to_move = seat_to_move(board);
  solver.age_table();
  const engine::ScoreRange score =
      solver.narrow(board, to_move, engine::opening_score(board, to_move),
                    engine::Solver::Goal::exact_score, effort);
  return {score, effort.spent(), elapsed()};
}

SolverPool::SolverPool(std::vector<Board> boards, std::size_t threads, std::size_t memory_bytes,
                       std::optional<Seconds> limit)
    : jobs_(boards.size()) {
  auto next_board = boards.begin();
  for (Job& job : jobs_) {
    job.task = decltype(job.task)(
        [this, &job, limit, board = std::move(*next_board++)](engine::Solver& solver) {
          return find_solution(solver, board, limit, [&](std::uint64_t nodes) {
            job.nodes = nodes;
            return stopped_.load();
          });
        });
    job.solution = job.task.get_future();
  }
  threads_ = engine::start_threads(
      threads, [this, bytes = memory_bytes / threads](std::size_t) { work(bytes); });
}

Solution SolverPool::next(const SearchWatcher& watcher) {
  constexpr std::chrono::milliseconds poll_interval{20};
  Job& job = jobs_[collected_++];
  while (job.solution.wait_for(poll_interval) != std::future_status::ready) {
    // A stopped pool starts no more jobs, so stopping before this job has started would leave its
    // solution unfinished for ever.
    if (watcher(job.nodes) && started_ >= collected_) stopped_ = true;
  }
  return job.solution.get();
}

void SolverPool::work(std::size_t memory_bytes) {
  engine::Solver solver(memory_bytes, ask_for_huge_pages);
  while (!stopped_) {
    const std::size_t index = started_++;
    if (index >= jobs_.size()) return;
    jobs_[index].task(solver);
  }
}

}  // namespace connectn::client::analysis
