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
#include "proto/messages/unicode.hpp"

namespace connectn::client::analysis {
namespace {

constexpr std::string_view blanks = " \t\r";

std::string_view without_blanks_around(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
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
      const std::string_view words = without_blanks_around(line);
      const std::string_view position = words.substr(0, words.find_first_of(blanks));
      warn_of_ignored(words.substr(position.size()));
      if (!position.empty() && !answer(position)) all_answered = false;
    }
    if (lines_cut_ > 1) {
      complain(console_,
               fmt::format("what follows the position was ignored on {} lines", lines_cut_));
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

  /// A file of positions with their scores has more on every line, so that is said only once.
  void warn_of_ignored(std::string_view rest) {
    if (rest.contains('\r')) {
      complain(console_, fmt::format("line {}: what follows a bare carriage return is ignored; end "
                                     "each line with a line feed",
                                     line_number_));
    } else if (!rest.empty() && ++lines_cut_ == 1) {
      complain(
          console_,
          fmt::format(
              R"(line {}: "{}" is ignored, as a position ends at a space; write it as 4453 or 4,4,5,3)",
              line_number_, proto::clean_text(without_blanks_around(rest), 40)));
    }
  }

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
  std::uint64_t lines_cut_ = 0;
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
