#include "server/bots/bot_pool.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

#include "common/engine/opponent/opponent.hpp"
#include "server/service/log.hpp"

namespace connectn::server {
namespace {

/// On Linux, niceness belongs to a thread.
void lower_thread_priority() {
  constexpr int niceness = 15;
  setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), niceness);
  sigset_t all;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, nullptr);
}

int first_open_column(const Board& board) {
  int column = 0;
  while (!board.is_open(column)) ++column;
  return column;
}

}  // namespace

BotPool::BotPool(int threads, std::size_t memory_per_thread, OnMove on_move)
    : memory_per_thread_(memory_per_thread),
      on_move_(std::move(on_move)),
      workers_(static_cast<std::size_t>(threads)) {}

BotPool::~BotPool() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
    for (Worker& worker : workers_) worker.cancelled = true;
  }
  wake_.notify_all();
  for (Worker& worker : workers_) {
    if (worker.thread.joinable()) worker.thread.join();
  }
}

void BotPool::take(BotOrder order) {
  const std::lock_guard lock(mutex_);
  if (auto queued = queued_by_room_.extract(order.room)) queue_.erase(queued.mapped());
  for (Worker& worker : workers_) {
    if (worker.room == order.room) worker.cancelled = true;
    // Started late: while a process has one thread, the C library skips its locks.
    if (!worker.thread.joinable()) worker.thread = std::thread([this, &worker] { work(worker); });
  }
  if (order.task) {
    queued_by_room_[order.room] =
        queue_.insert(queue_.end(), {order.room, std::move(*order.task), Clock::now()});
    wake_.notify_one();
  }
  waiting_ = queue_.size();
}

void BotPool::work(Worker& worker) {
  lower_thread_priority();
  engine::Opponent opponent(memory_per_thread_);
  std::unique_lock lock(mutex_);
  for (;;) {
    wake_.wait(lock, [this] { return stopping_ || !queue_.empty(); });
    if (stopping_) return;
    const Job job = std::move(queue_.front());
    queue_.pop_front();
    queued_by_room_.erase(job.room);
    waiting_ = queue_.size();
    worker.room = job.room;
    worker.cancelled = false;

    lock.unlock();
    const int column = search(opponent, job, worker);
    if (!worker.cancelled) on_move_({job.task.room, job.task.revision, column});
    lock.lock();
    worker.room.reset();
  }
}

/// A search gets its share of the think time, by how many are waiting behind it, and ends when
/// its player has waited the whole of it.
int BotPool::search(engine::Opponent& opponent, const Job& job, const Worker& worker) const {
  const BotTask& task = job.task;
  const Clock::duration allowed = engine::think_time(task.level, task.board, task.clock_left);
  const auto began = Clock::now();
  const auto should_stop = [&] {
    const auto sharers = static_cast<Clock::rep>(1 + waiting_ / workers_.size());
    return worker.cancelled ||
           Clock::now() >= std::min(began + allowed / sharers, job.ordered_at + allowed);
  };
  try {
    return opponent.choose(task.board, task.seat, task.level, task.seed, should_stop);
  } catch (const std::exception& error) {
    log::write(log::Level::error, "Room {}: the computer's search failed: {}", task.room,
               error.what());
    return first_open_column(task.board);
  }
}

}  // namespace connectn::server
