#include "server/bots/bot_pool.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

#include "common/engine/analysis/analysis.hpp"
#include "common/engine/analysis/evaluations.hpp"
#include "common/engine/opponent/opponent.hpp"
#include "server/bots/analysis_messages.hpp"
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
/// A background job that has been paused for this long gets a turn like that, so that it ends on a
/// server that is always busy.
constexpr Millis longest_background_pause{2'000};
constexpr std::size_t review_cache_bytes = std::size_t{4} << 20;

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

/// Each engine allocates its memory when it is first used.
struct BotPool::Engines {
  engine::Opponent opponent;
  engine::Analyst analyst;
};

BotPool::BotPool(int threads, std::size_t memory_per_thread, OnResult on_result)
    : memory_per_thread_(memory_per_thread),
      on_result_(std::move(on_result)),
      review_cache_(review_cache_bytes),
      workers_(static_cast<std::size_t>(threads)) {}

BotPool::~BotPool() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
    for (Worker& worker : workers_) {
      worker.cancelled = true;
      worker.background_cancelled = true;
    }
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
  background_.remove(order.connection);
  for (Worker& worker : workers_) {
    if (worker.connection == order.connection) worker.cancelled = true;
    if (worker.background == order.connection) worker.background_cancelled = true;
  }
  if (!order.task) return;
  const auto now = Clock::now();
  AnalysisTask& task = *order.task;
  const std::int64_t serial = task.serial;
  if (std::holds_alternative<EvaluateColumns>(task.question)) {
    analyses_.put(order.connection, {std::move(task), Limits::analysis_time, now},
                  now + analysis_start_by);
  } else if (const auto* options = std::get_if<ReviewOptions>(&task.question)) {
    engine::Reviewer reviewer({task.board.shape(), options->first, task.board.moves(),
                               options->given, options->swap_rule});
    background_.put(order.connection,
                    {serial, ReviewJob{options->sends_columns, std::move(reviewer)}}, now);
  } else {
    background_.put(order.connection, {serial, PuzzleSearch(std::move(task))}, now);
  }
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
    wake_.wait(lock, [this] { return stopping_ || has_urgent_job() || !background_.empty(); });
    --idle_workers_;
    if (stopping_) return;
    if (background_.empty()) {
      search_most_urgent(engines, worker, lock);
    } else {
      advance_background(engines, worker, lock);
    }
  }
}

void BotPool::search_most_urgent(Engines& engines, Worker& worker,
                                 std::unique_lock<std::mutex>& lock) {
  worker.cancelled = false;
  if (analyses_.first_start() < moves_.first_start()) {
    search_analysis(engines, worker, lock);
  } else {
    search_move(engines, worker, lock);
  }
  worker.room.reset();
  worker.connection.reset();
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
    on_result_(
        input::AnalysisDone{connection, job.task.serial,
                            proto::Analysis{board.shape(), board.moves(), message_of(evaluations),
                                            engine::best_column(evaluations)}});
  }
  lock.lock();
  job.time_left -= Clock::now() - began;
  // What the analysis has proven so far stays in the transposition tables.
  if (yielded && !worker.cancelled) analyses_.put(connection, std::move(job), start_by);
}

/// Does one step of the background job that has waited longest.
void BotPool::advance_background(Engines& engines, Worker& worker,
                                 std::unique_lock<std::mutex>& lock) {
  auto [connection, job] = background_.take_first();
  worker.background = connection;
  worker.background_cancelled = false;
  pause_background(engines, worker, lock);
  lock.unlock();
  const engine::ShouldStop is_cancelled = [&] {
    std::unique_lock queues(mutex_);
    pause_background(engines, worker, queues);
    return worker.background_cancelled.load();
  };
  const bool goes_on = std::visit(
      [&](auto& work) { return advance(connection, job.serial, work, is_cancelled); }, job.work);
  lock.lock();
  worker.background.reset();
  if (goes_on && !worker.background_cancelled) {
    background_.put(connection, std::move(job), Clock::now());
  }
}

/// Searches the review's next position, or gives its verdict.
bool BotPool::advance(ConnectionId connection, std::int64_t serial, ReviewJob& job,
                      const engine::ShouldStop& is_cancelled) {
  engine::Reviewer& reviewer = job.reviewer;
  if (reviewer.finished()) {
    on_result_(input::ReviewStep{connection, serial, message_of(reviewer.review())});
    return false;
  }
  auto found = search_for_review(reviewer.next_search(), is_cancelled);
  if (!found) return false;
  proto::ReviewProgress progress{.ply = reviewer.next_ply()};
  const engine::ColumnEvaluations& evaluations = reviewer.learn(*std::move(found));
  progress.left = reviewer.positions_left();
  if (job.sends_columns) {
    progress.columns = message_of(evaluations);
    progress.best = engine::best_column(evaluations);
  }
  on_result_(input::ReviewStep{connection, serial, std::move(progress)});
  return true;
}

bool BotPool::advance(ConnectionId connection, std::int64_t serial, PuzzleSearch& search,
                      const engine::ShouldStop& is_cancelled) {
  std::optional<input::AnalysisDone::Answer> answer;
  try {
    answer = search.step(is_cancelled);
  } catch (const std::exception& error) {
    log::write(log::Level::error, "A puzzle's search failed: {}", error.what());
    answer = proto::NoPuzzle{"The server's search failed. Try again."};
  }
  // The core drops the answer of a search that was cancelled, by its serial.
  if (answer) on_result_(input::AnalysisDone{connection, serial, *answer});
  return !answer;
}

/// Nothing if the review was cancelled. A search that fails leaves its position without
/// evaluations, and the review then says that it is not proven.
std::optional<engine::ColumnEvaluations> BotPool::search_for_review(
    const engine::ReviewSearch& search, const engine::ShouldStop& is_cancelled) {
  if (const std::lock_guard lock(mutex_); auto known = review_cache_.find(search)) return known;
  try {
    bool was_cut_short = false;
    engine::ColumnEvaluations evaluations =
        search.run([&] { return was_cut_short = is_cancelled(); }).evaluations;
    if (was_cut_short) return std::nullopt;
    const std::lock_guard lock(mutex_);
    review_cache_.add(search, evaluations);
    return evaluations;
  } catch (const std::exception& error) {
    log::write(log::Level::error, "A review's search failed: {}", error.what());
    return engine::ColumnEvaluations();
  }
}

/// Does the moves and analyses for which no other thread is free.
void BotPool::pause_background(Engines& engines, Worker& worker,
                               std::unique_lock<std::mutex>& lock) {
  const auto began = Clock::now();
  while (has_urgent_job() && idle_workers_ == 0 && !stopping_ &&
         Clock::now() >= worker.background_turn_ends) {
    search_most_urgent(engines, worker, lock);
    const auto now = Clock::now();
    if (now - began >= longest_background_pause) worker.background_turn_ends = now + analysis_turn;
  }
}

bool BotPool::move_is_overdue(Clock::time_point now) const {
  return idle_workers_ == 0 && moves_.first_start() <= now;
}

BotPool::Clock::rep BotPool::searches_per_thread(std::size_t waiting) const {
  return static_cast<Clock::rep>(1 + waiting / workers_.size());
}

}  // namespace connectn::server
