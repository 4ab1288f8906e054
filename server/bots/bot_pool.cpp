#include "server/bots/bot_pool.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

#include "common/engine/analysis/analysis.hpp"
#include "common/engine/opponent/opponent.hpp"
#include "server/core/model/limits.hpp"
#include "server/service/log.hpp"

namespace connectn::server {
namespace {

/// An analysis should start this long after it is asked for. That is later than for any move.
constexpr Millis analysis_start_by{2'000};
/// An analysis ends this long after it is asked for, which leaves time to deliver it within 5 s.
constexpr Millis analysis_end_by{4'000};
/// How long an analysis whose turn has come may keep a move waiting.
constexpr Millis analysis_turn{250};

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

proto::Analysis analysis_of(const Board& board, const engine::ColumnEvaluations& evaluations) {
  using enum engine::Evaluation::Outcome;
  proto::Analysis analysis{board.shape(), board.moves()};
  for (int column = 0; column < std::ssize(evaluations); ++column) {
    const auto& evaluation = evaluations[static_cast<std::size_t>(column)];
    if (!evaluation) continue;
    proto::ColumnEvaluation& entry = analysis.columns.emplace_back(proto::ColumnEvaluation{column});
    switch (evaluation->outcome) {
      case unknown: entry.estimate = evaluation->estimate; break;
      case loss: entry.outcome = proto::Outcome::loss; break;
      case draw: entry.outcome = proto::Outcome::draw; break;
      case win: entry.outcome = proto::Outcome::win; break;
    }
    if (evaluation->moves > 0) entry.moves = evaluation->moves;
  }
  return analysis;
}

}  // namespace

/// Each engine allocates its memory when it is first used.
struct BotPool::Engines {
  engine::Opponent opponent;
  engine::Analyst analyst;
};

BotPool::BotPool(int threads, std::size_t memory_per_thread, OnResult on_result)
    : memory_per_thread_(memory_per_thread),
      on_result_(std::move(on_result)),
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
  moves_.remove(order.room);
  for (Worker& worker : workers_) {
    if (worker.room == order.room) worker.cancelled = true;
  }
  if (!order.task) return;
  const BotTask& task = *order.task;
  const Clock::duration time =
      engine::think_time(task.level, task.board, task.clock_left, task.increment);
  const auto now = Clock::now();
  moves_.put(order.room, {std::move(*order.task), time, now}, now + time / 2);
  wake_workers();
}

void BotPool::take(AnalysisOrder order) {
  const std::lock_guard lock(mutex_);
  analyses_.remove(order.connection);
  for (Worker& worker : workers_) {
    if (worker.connection == order.connection) worker.cancelled = true;
  }
  if (!order.task) return;
  const auto now = Clock::now();
  analyses_.put(order.connection, {std::move(*order.task), Limits::analysis_time, now},
                now + analysis_start_by);
  wake_workers();
}

void BotPool::wake_workers() {
  for (Worker& worker : workers_) {
    if (!worker.thread.joinable()) worker.thread = std::thread([this, &worker] { work(worker); });
  }
  wake_.notify_one();
}

void BotPool::work(Worker& worker) {
  lower_thread_priority();
  Engines engines{engine::Opponent(memory_per_thread_), engine::Analyst(memory_per_thread_ / 2)};
  std::unique_lock lock(mutex_);
  for (;;) {
    ++idle_workers_;
    wake_.wait(lock, [this] { return stopping_ || !moves_.empty() || !analyses_.empty(); });
    --idle_workers_;
    if (stopping_) return;
    worker.cancelled = false;
    if (analyses_.first_start() < moves_.first_start()) {
      search_analysis(engines, worker, lock);
    } else {
      search_move(engines, worker, lock);
    }
    worker.room.reset();
    worker.connection.reset();
  }
}

/// A search gets a share of the think time, which is smaller the more searches are waiting. The
/// search ends sooner if its player has waited for the whole think time, or another move is
/// overdue.
void BotPool::search_move(Engines& engines, Worker& worker, std::unique_lock<std::mutex>& lock) {
  const auto [room, job] = moves_.take_first();
  const BotTask& task = job.task;
  worker.room = room;
  lock.unlock();
  const auto began = Clock::now();
  const auto should_stop = [&] {
    const std::lock_guard queues(mutex_);
    const auto now = Clock::now();
    return worker.cancelled || move_is_overdue(now) ||
           now >= std::min(began + job.think_time / searches_per_thread(moves_.size()),
                           job.ordered_at + job.think_time);
  };
  std::optional<int> column = first_open_column(task.board);
  try {
    column = engines.opponent.choose_or_swap(task.board, task.seat, task.swap, task.level,
                                             task.seed, should_stop);
  } catch (const std::exception& error) {
    log::write(log::Level::error, "Room {}: the computer's search failed: {}", task.room,
               error.what());
  }
  // The computer's clock is not charged for time beyond the think time, in which the thread was
  // only waiting for a processor.
  const auto thought = std::chrono::floor<Millis>(std::min(Clock::now() - began, job.think_time));
  if (!worker.cancelled) on_result_(input::BotMove{task.room, task.revision, column, thought});
  lock.lock();
}

/// An analysis shares its time with those waiting behind it. When a move needs the thread, the
/// analysis goes back into the queue if the move is due first, and otherwise answers after a short
/// turn.
void BotPool::search_analysis(Engines& engines, Worker& worker,
                              std::unique_lock<std::mutex>& lock) {
  auto [connection, job] = analyses_.take_first();
  const Board& board = job.task.board;
  worker.connection = connection;
  lock.unlock();
  const auto began = Clock::now();
  const auto start_by = job.ordered_at + analysis_start_by;
  const auto time = std::min(job.time_left, job.ordered_at + analysis_end_by - began);
  bool yielded = false;
  const auto should_stop = [&] {
    const std::lock_guard queues(mutex_);
    const bool holds_up_a_move = !moves_.empty() && idle_workers_ == 0;
    const auto allowed = holds_up_a_move ? std::min<Clock::duration>(time, analysis_turn) : time;
    const auto now = Clock::now();
    yielded = holds_up_a_move && moves_.first_start() < start_by && now < start_by;
    return yielded || worker.cancelled ||
           now >= began + allowed / searches_per_thread(analyses_.size());
  };
  engine::ColumnEvaluations evaluations;
  try {
    evaluations = engines.analyst.analyze(board, seat_to_move(board), should_stop);
  } catch (const std::exception& error) {
    log::write(log::Level::error, "An analysis failed: {}", error.what());
  }
  if (!yielded && !worker.cancelled) {
    on_result_(input::AnalysisDone{connection, job.task.serial, analysis_of(board, evaluations)});
  }
  lock.lock();
  job.time_left -= Clock::now() - began;
  // What the analysis has proven so far stays in the transposition tables.
  if (yielded && !worker.cancelled) analyses_.put(connection, std::move(job), start_by);
}

bool BotPool::move_is_overdue(Clock::time_point now) const {
  return idle_workers_ == 0 && moves_.first_start() <= now;
}

BotPool::Clock::rep BotPool::searches_per_thread(std::size_t waiting) const {
  return static_cast<Clock::rep>(1 + waiting / workers_.size());
}

}  // namespace connectn::server
