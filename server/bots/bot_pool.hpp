#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <functional>
#include <list>
#include <mutex>
#include <thread>
#include <unordered_map>
#include <vector>

#include "server/core/input.hpp"
#include "server/service/ports.hpp"

namespace connectn::engine {
class Opponent;
}

namespace connectn::server {

/// The only threads beside the loop: a fixed few, at low priority, that search for the computer's
/// moves in order of arrival. Each room has at most one task, which bounds the queue.
class BotPool final : public BotRunner {
 public:
  /// Called on a worker's thread.
  using OnMove = std::function<void(input::BotMove)>;

  BotPool(int threads, std::size_t memory_per_thread, OnMove on_move);
  ~BotPool() override;

  void take(BotOrder order) override;

 private:
  using Clock = std::chrono::steady_clock;

  struct Job {
    RoomId room = 0;
    BotTask task;
    Clock::time_point ordered_at;
  };

  struct Worker {
    std::optional<RoomId> room;
    std::atomic<bool> cancelled = false;
    std::thread thread;
  };

  void work(Worker& worker);
  int search(engine::Opponent& opponent, const Job& job, const Worker& worker) const;

  std::size_t memory_per_thread_;
  OnMove on_move_;

  std::mutex mutex_;
  std::condition_variable wake_;
  std::list<Job> queue_;
  std::unordered_map<RoomId, std::list<Job>::iterator> queued_by_room_;
  /// The queue's length, for searches to read without the lock.
  std::atomic<std::size_t> waiting_ = 0;
  bool stopping_ = false;
  std::vector<Worker> workers_;
};

}  // namespace connectn::server
