#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "server/bots/job_queue.hpp"
#include "server/core/model/input.hpp"
#include "server/service/ports.hpp"

namespace connectn::server {

/// A fixed number of threads, at low priority, that search for moves and analyses. Every job has a
/// time by which it should start, and the earliest goes first. A move should start within half of
/// its think time and an analysis only later, so moves go first, but neither kind can starve the
/// other. A room has at most one move waiting and a connection one analysis, which bounds the
/// queues.
class BotPool final : public BotRunner {
 public:
  /// The pool calls this on a worker's thread, with a `BotMove` or an `AnalysisDone`.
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

  struct Worker {
    std::optional<RoomId> room;
    std::optional<ConnectionId> connection;
    std::atomic<bool> cancelled = false;
    std::thread thread;
  };

  struct Engines;

  void wake_workers();
  void work(Worker& worker);
  void search_move(Engines& engines, Worker& worker, std::unique_lock<std::mutex>& lock);
  void search_analysis(Engines& engines, Worker& worker, std::unique_lock<std::mutex>& lock);
  bool move_is_overdue(Clock::time_point now) const;
  /// Among how many searches a thread's time is divided, if so many more are waiting.
  Clock::rep searches_per_thread(std::size_t waiting) const;

  std::size_t memory_per_thread_;
  OnResult on_result_;

  std::mutex mutex_;
  std::condition_variable wake_;
  JobQueue<RoomId, MoveJob> moves_;
  JobQueue<ConnectionId, AnalysisJob> analyses_;
  int idle_workers_ = 0;
  bool stopping_ = false;
  std::vector<Worker> workers_;
};

}  // namespace connectn::server
