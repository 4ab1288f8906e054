#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <variant>
#include <vector>

#include "common/engine/analysis/reviewer.hpp"
#include "server/bots/job_queue.hpp"
#include "server/bots/puzzle_search.hpp"
#include "server/bots/review_cache.hpp"
#include "server/core/model/input.hpp"
#include "server/service/ports.hpp"

namespace connectn::server {

/// A fixed number of threads, at low priority, that search for moves and analyses. Every job has a
/// time by which it should start, and the earliest goes first. A move should start within half of
/// its think time and an analysis only later, so moves go first, but neither kind can starve the
/// other. A room has at most one move waiting and a connection one analysis, which bounds the
/// queues.
///
/// Reviews and puzzles are background jobs. They get the time that is left, and take turns by
/// steps, such as one position of a review. A step has a fixed amount of work, so it cannot be cut
/// short. It pauses instead, while its thread does other jobs.
class BotPool final : public BotRunner {
 public:
  /// The pool calls this on a worker's thread, with a `BotMove`, an `AnalysisDone` or a
  /// `ReviewStep`.
  using OnResult = std::function<void(Input)>;

  BotPool(int threads, std::size_t memory_per_thread, OnResult on_result);
  ~BotPool() override;

  void take(BotOrder order) override;
  void take(AnalysisOrder order) override;

 private:
  using Clock = std::chrono::steady_clock;

  struct MoveJob {
    BotTask task;
    Clock::duration think_time;
    Clock::time_point ordered_at;
  };

  struct AnalysisJob {
    AnalysisTask task;
    Clock::duration time_left;
    Clock::time_point ordered_at;
  };

  struct ReviewJob {
    bool sends_columns = true;
    engine::Reviewer reviewer;
  };

  struct BackgroundJob {
    std::int64_t serial = 0;
    std::variant<ReviewJob, PuzzleSearch> work;
  };

  struct Worker {
    std::optional<RoomId> room;
    std::optional<ConnectionId> connection;
    std::atomic<bool> cancelled = false;
    /// Whose background job the worker has in hand, which may be paused for the job above.
    std::optional<ConnectionId> background;
    std::atomic<bool> background_cancelled = false;
    /// Until then, the worker's background jobs do not pause.
    Clock::time_point background_turn_ends;
    std::thread thread;
  };

  struct Engines;

  void wake_workers();
  void work(Worker& worker);
  void search_most_urgent(Engines& engines, Worker& worker, std::unique_lock<std::mutex>& lock);
  void search_move(Engines& engines, Worker& worker, std::unique_lock<std::mutex>& lock);
  void search_analysis(Engines& engines, Worker& worker, std::unique_lock<std::mutex>& lock);
  void advance_background(Engines& engines, Worker& worker, std::unique_lock<std::mutex>& lock);
  /// These two return whether the job needs another step.
  bool advance(ConnectionId connection, std::int64_t serial, ReviewJob& job,
               const engine::ShouldStop& is_cancelled);
  bool advance(ConnectionId connection, std::int64_t serial, PuzzleSearch& search,
               const engine::ShouldStop& is_cancelled);
  std::optional<engine::ColumnEvaluations> search_for_review(
      const engine::ReviewSearch& search, const engine::ShouldStop& is_cancelled);
  void pause_background(Engines& engines, Worker& worker, std::unique_lock<std::mutex>& lock);
  bool has_urgent_job() const { return !moves_.empty() || !analyses_.empty(); }
  bool move_is_overdue(Clock::time_point now) const;
  /// Among how many searches a thread's time is divided, if so many more are waiting.
  Clock::rep searches_per_thread(std::size_t waiting) const;

  std::size_t memory_per_thread_;
  OnResult on_result_;

  std::mutex mutex_;
  std::condition_variable wake_;
  JobQueue<RoomId, MoveJob> moves_;
  JobQueue<ConnectionId, AnalysisJob> analyses_;
  JobQueue<ConnectionId, BackgroundJob> background_;
  ReviewCache review_cache_;
  int idle_workers_ = 0;
  bool stopping_ = false;
  std::vector<Worker> workers_;
};

}  // namespace connectn::server
