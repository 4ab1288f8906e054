#include <fmt/format.h>

#include <algorithm>
#include <istream>
#include <ostream>

#include "client/analysis/commands.hpp"
#include "client/analysis/progress.hpp"
#include "client/analysis/reporting.hpp"
#include "client/platform/huge_pages.hpp"
#include "common/engine/solver/solver.hpp"
#include "common/game/notation.hpp"

namespace connectn::client::analysis {
namespace {

std::string_view first_word(std::string_view line) {
  constexpr std::string_view blanks = " \t\r";
  line.remove_prefix(std::min(line.find_first_not_of(blanks), line.size()));
  return line.substr(0, line.find_first_of(blanks));
}

/// One run of `connectn solve`. A line that fails is reported, and the rest are still solved.
class SolveRun {
 public:
  SolveRun(const Shape& shape, const Options& options, std::size_t bytes, const Console& console)
      : shape_(shape), options_(options), console_(console), solver_(bytes, ask_for_huge_pages) {}

  int read(std::istream& in) {
    bool all_answered = true;
    for (std::string line; !interrupted_ && console_.out && std::getline(in, line);) {
      ++line_number_;
      const std::string_view position = first_word(line);
      if (!position.empty() && !answer(position)) all_answered = false;
    }
    if (options_.stats) {
      console_.err << fmt::format("{} position{}: {}\n", positions_, positions_ == 1 ? "" : "s",
                                  work_text(total_.nodes, total_.time));
    }
    if (!console_.out) complain(console_, "cannot write the scores");
    if (interrupted_) return exit_interrupted;
    return all_answered && console_.out ? exit_success : exit_failure;
  }

 private:
  struct Work {
    std::uint64_t nodes = 0;
    Seconds time{};
  };

  bool answer(std::string_view position) {
    const auto board = read_position(position, shape_);
    if (!board) {
      complain(console_, fmt::format("line {}: {}", line_number_, board.error()));
      return false;
    }
    Work work;
    const engine::ScoreRange score = board->full() ? engine::ScoreRange{} : search(*board, work);
    ++positions_;
    total_ = {total_.nodes + work.nodes, total_.time + work.time};

    // Flushed, so that another program can ask one position at a time.
    console_.out << position << ' ' << (score.exact() ? std::to_string(score.low) : "?") << '\n'
                 << std::flush;
    if (options_.stats) {
      console_.err << fmt::format("line {}: {}\n", line_number_, work_text(work.nodes, work.time));
    }
    if (score.exact()) return true;
    complain(
        console_,
        fmt::format("line {}: no exact answer, as {}; the score is from {} to {}", line_number_,
                    interrupted_ ? "it was interrupted" : "--time ran out", score.low, score.high));
    return false;
  }

  engine::ScoreRange search(const Board& board, Work& work) {
    Progress progress(console_);
    engine::ShouldStop should_stop;
    engine::Effort effort(should_stop);
    should_stop = [&] {
      return progress.should_stop(options_.time, [&] {
        return fmt::format("solving line {}: {} million nodes", line_number_,
                           effort.spent() / 1'000'000);
      });
    };
    const engine::ScoreRange score = solver_.solve(board, seat_to_move(board), effort);
    work = {effort.spent(), progress.elapsed()};
    interrupted_ = Progress::interrupted();
    return score;
  }

  Shape shape_;
  const Options& options_;
  const Console& console_;
  engine::Solver solver_;
  std::uint64_t line_number_ = 0;
  std::uint64_t positions_ = 0;
  Work total_;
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
