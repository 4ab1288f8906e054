#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "client/analysis/commands.hpp"
#include "client/analysis/evaluation_tables.hpp"
#include "client/analysis/progress.hpp"
#include "client/analysis/reporting.hpp"
#include "client/platform/system/huge_pages.hpp"
#include "common/engine/analysis/analysis.hpp"
#include "common/engine/analysis/reviewer.hpp"
#include "common/game/notation.hpp"

namespace connectn::client::analysis {
namespace {

constexpr Seconds default_position_limit{10};
constexpr Seconds default_move_limit{2};
constexpr Seconds default_game_limit{60};

struct Report {
  std::string text;
  std::uint64_t nodes = 0;
};

/// The standard review or, if the options choose the search, one with timed searches that share
/// their tables. After Ctrl-C, it has the positions that were searched by then.
Report review_game(const PlayedGame& game, const Options& options, engine::Analyst& analyst,
                   Progress& progress) {
  engine::Reviewer reviewer({game.shape, game.first, game.moves,
                             static_cast<int>(game.rules.opening.size()), game.rules.swap});
  const auto status = [&] {
    return fmt::format("analysing from the end, with {} positions to go",
                       reviewer.positions_left());
  };
  const Seconds limit = options.time.value_or(
      std::min<Seconds>(default_move_limit, default_game_limit / game.moves.size()));
  std::uint64_t nodes = 0;
  while (!reviewer.finished() && !Progress::interrupted()) {
    const engine::ReviewSearch search = reviewer.next_search();
    if (options.wants_standard_review()) {
      auto found = search.run([&] { return progress.should_stop(std::nullopt, status); });
      nodes += found.nodes;
      reviewer.learn(std::move(found.evaluations));
    } else {
      const Board board = search.board();
      const Seconds deadline = progress.elapsed() + limit;
      reviewer.learn(analyst.analyze(board, seat_to_move(board),
                                     [&] { return progress.should_stop(deadline, status); }));
    }
  }
  return {game_report(game, reviewer), nodes + analyst.nodes()};
}

/// Prints the report that `analyse(analyst, progress)` returns, once the progress line is gone.
int print_analysis(const Options& options, const Console& console, const auto& analyse) {
  return run_with_memory(options, console, [&](std::size_t bytes) {
    engine::Analyst analyst(bytes, ask_for_huge_pages, thread_count(options));
    Report report;
    Seconds time{};
    {
      Progress progress(console);
      report = analyse(analyst, progress);
      time = progress.elapsed();
    }
    console.out << report.text << std::flush;
    if (options.stats) console.err << work_text(report.nodes, time) << '\n';
    if (console.out) return Progress::interrupted() ? exit_interrupted : exit_success;
    complain(console, "cannot write the analysis");
    return exit_failure;
  });
}

}  // namespace

int analyze_position(const Shape& shape, std::string_view position, const Options& options,
                     const Console& console) {
  const auto parsed = parse_position_of_any_size(position, shape);
  if (!parsed) {
    complain(console, describe(parsed.error()));
    return exit_wrong_call;
  }
  const auto board = replay_moves(parsed->board.shape(), parsed->first, parsed->board.moves());
  if (board->winner() || board->full()) {
    return analyze_game({board->shape(), parsed->first, board->moves(), {"Player 1", "Player 2"}},
                        options, console);
  }
  const Seat to_move = seat_to_move(*board, parsed->first);
  const Seconds limit = options.time.value_or(default_position_limit);
  return print_analysis(options, console, [&](engine::Analyst& analyst, Progress& progress) {
    const auto status = [] { return "analysing; Ctrl-C shows what is known so far"; };
    const auto evaluations =
        analyst.analyze(*board, to_move, [&] { return progress.should_stop(limit, status); });
    return Report{position_report(*board, to_move, evaluations), analyst.nodes()};
  });
}

int analyze_game(const PlayedGame& game, const Options& options, const Console& console) {
  const auto board = replay_moves(game.shape, game.first, game.moves);
  if (!board) {
    complain(console, fmt::format("move {} of the game is not legal", board.error() + 1));
    return exit_failure;
  }
  if (game.moves.empty()) {
    console.out << "No move was made in this game.\n";
    return exit_success;
  }
  return print_analysis(options, console, [&](engine::Analyst& analyst, Progress& progress) {
    return review_game(game, options, analyst, progress);
  });
}

}  // namespace connectn::client::analysis
