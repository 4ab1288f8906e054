#include <fmt/format.h>

#include <istream>
#include <ostream>
#include <vector>

#include "client/analysis/commands.hpp"
#include "client/analysis/progress.hpp"
#include "client/analysis/reporting.hpp"
#include "client/analysis/solve_input.hpp"
#include "client/analysis/solver_pool.hpp"
#include "client/platform/system/huge_pages.hpp"
#include "common/engine/solver/solver.hpp"

namespace connectn::client::analysis {
namespace {

/// One run of `connectn solve`. A line that fails is reported, and the rest are still solved.
class SolveRun {
 public:
  SolveRun(const Shape& shape, const Options& options, std::size_t bytes, const Console& console)
      : shape_(shape),
        options_(options),
        bytes_(bytes),
        threads_(thread_count(options)),
        console_(console) {}

  int read(std::istream& in) {
    LineBatches batches(in, longest_solve_line);
    SolveInput input(shape_);
    while (should_continue()) {
      const std::vector<std::string> batch = batches.next();
      answer_all(input.read(batch));
      if (batch.empty()) break;
    }
    if (options_.stats) {
      console_.err << fmt::format("{} position{}: {}\n", positions_, positions_ == 1 ? "" : "s",
                                  work_text(total_nodes_, total_time_));
    }
    if (in.bad()) complain(console_, "cannot read the positions");
    if (!console_.out) complain(console_, "cannot write the scores");
    if (interrupted_) return exit_interrupted;
    return all_answered_ && !in.bad() && console_.out ? exit_success : exit_failure;
  }

 private:
  bool should_continue() const { return !interrupted_ && console_.out; }

  void answer_all(const std::vector<NumberedLine>& lines) {
    start_pool_if_worthwhile(lines);
    for (const auto& [number, line] : lines) {
      if (!should_continue()) break;
      line_number_ = number;
      if (!answer(line)) all_answered_ = false;
    }
    pool_.reset();
  }

  void start_pool_if_worthwhile(const std::vector<NumberedLine>& lines) {
    // With fewer positions, most threads would sit idle while the hardest position is solved.
    constexpr std::size_t least_for_each_thread = 16;
    std::vector<Board> boards;
    for (const NumberedLine& numbered : lines) {
      if (numbered.line) boards.push_back(numbered.line->board);
    }
    if (threads_ == 1 || boards.size() < least_for_each_thread * threads_) return;
    solver_.reset();
    pool_.emplace(std::move(boards), threads_, bytes_, options_.time);
    if (!pool_->is_running()) pool_.reset();
  }

  bool answer(const SolveLine& line) {
    if (!line) {
      complain(console_, fmt::format("line {}: {}", line_number_, line.error()));
      return false;
    }
    const auto [score, nodes, time] = search(line->board);
    const auto& doubtful = line->doubtful_score;
    if (doubtful && (*doubtful < score.low || *doubtful > score.high)) {
      return answer(std::unexpected(move_or_score_text(line->text, std::to_string(*doubtful))));
    }

    // The answer is flushed, so that another program can ask one position at a time.
    console_.out << line->text << ' ' << (score.exact() ? std::to_string(score.low) : "?") << '\n'
                 << std::flush;
    if (options_.stats) {
      console_.err << fmt::format("line {}: {}\n", line_number_, work_text(nodes, time));
    }
    if (score.exact()) return true;
    complain(
        console_,
        fmt::format("line {}: no exact answer, as {}; the score is from {} to {}", line_number_,
                    interrupted_ ? "it was interrupted" : "--time ran out", score.low, score.high));
    return false;
  }

  Solution search(const Board& board) {
    Progress progress(console_);
    const SearchWatcher watcher = [&](std::uint64_t nodes) {
      return progress.should_stop(std::nullopt, [&] {
        return fmt::format("solving line {}: {} million nodes", line_number_, nodes / 1'000'000);
      });
    };
    if (!pool_ && !solver_) solver_.emplace(bytes_, ask_for_huge_pages, threads_);
    const Solution solution =
        pool_ ? pool_->next(watcher) : find_solution(*solver_, board, options_.time, watcher);
    ++positions_;
    total_nodes_ += solution.nodes;
    total_time_ += progress.elapsed();
    interrupted_ = Progress::interrupted();
    return solution;
  }

  Shape shape_;
  const Options& options_;
  std::size_t bytes_;
  std::size_t threads_;
  const Console& console_;
  // The solver and the pool may each use all the memory, so only one of them exists at a time.
  std::optional<engine::Solver> solver_;
  std::optional<SolverPool> pool_;
  std::uint64_t line_number_ = 0;
  std::uint64_t positions_ = 0;
  std::uint64_t total_nodes_ = 0;
  Seconds total_time_{};
  bool all_answered_ = true;
  bool interrupted_ = false;
};

}  // namespace

int solve(const Shape& shape, const Options& options, std::istream& in, const Console& console) {
  if (!engine::Solver::fits(shape)) {
    complain(
        console,
        fmt::format("no exact answer on {} rows by {} columns: (rows + 1) x columns is {}, "
                    "and the solver takes up to {}; `connectn analyze` gives an estimate",
                    shape.rows, shape.cols, engine::bits_needed(shape), engine::Solver::most_bits));
    return exit_failure;
  }
  return run_with_memory(options, console, [&](std::size_t bytes) {
    return SolveRun(shape, options, bytes, console).read(in);
  });
}

}  // namespace connectn::client::analysis
