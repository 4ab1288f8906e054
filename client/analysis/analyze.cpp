#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "client/analysis/commands.hpp"
#include "client/analysis/evaluation_tables.hpp"
#include "client/analysis/progress.hpp"
#include "client/analysis/reporting.hpp"
#include "client/platform/system/huge_pages.hpp"
#include "common/engine/analysis/analysis.hpp"
#include "common/engine/analysis/review.hpp"
#include "common/game/notation.hpp"

namespace connectn::client::analysis {
namespace {

constexpr Seconds default_position_limit{10};
constexpr Seconds default_move_limit{2};
constexpr Seconds default_game_limit{60};

/// Works from the last move back to the first, because the search of an early position can reuse
/// what has been proven about the later ones.
std::vector<engine::ColumnEvaluations> evaluate_game(const PlayedGame& game, Board board,
                                                     Seconds limit, engine::Analyst& analyst,
                                                     Progress& progress) {
  const int moves = board.ply();
  std::vector<engine::ColumnEvaluations> evaluations(static_cast<std::size_t>(moves));
  const auto status = [&] {
    return fmt::format("analysing move {} of {}, from the end", board.ply() + 1, moves);
  };
  const std::size_t unjudged = engine::unjudged_moves(game.rules, game.moves.size());
  while (board.moves().size() > unjudged && !Progress::interrupted()) {
    board.undo();
    const Seconds deadline = progress.elapsed() + limit;
    evaluations[static_cast<std::size_t>(board.ply())] =
        analyst.analyze(board, seat_to_move(board, game.first),
                        [&] { return progress.should_stop(deadline, status); });
  }
  return evaluations;
}

/// Prints the report that `analyse(analyst, progress)` returns, once the progress line is gone.
int print_analysis(const Options& options, const Console& console, const auto& analyse) {
  return run_with_memory(options, console, [&](std::size_t bytes) {
    engine::Analyst analyst(bytes, ask_for_huge_pages, thread_count(options));
    std::string report;
    Seconds time{};
    {
      Progress progress(console);
      report = analyse(analyst, progress);
      time = progress.elapsed();
    }
    console.out << report << std::flush;
    if (options.stats) console.err << work_text(analyst.nodes(), time) << '\n';
    if (console.out) return Progress::interrupted() ? exit_interrupted : exit_success;
    complain(console, "cannot write the analysis");
    return exit_failure;
  });
}

}  // namespace

int analyze_position(const Shape& shape, std::string_view position, const Options& options,
                     const Console& console) {
  const auto board = read_position(position, shape);
  if (!board || board->full()) {
    complain(console, board ? "the board is full, so the game is over: a tie" : board.error());
    return exit_wrong_call;
  }
  const Seat to_move = seat_to_move(*board);
  const Seconds limit = options.time.value_or(default_position_limit);
  return print_analysis(options, console, [&](engine::Analyst& analyst, Progress& progress) {
    const auto status = [] { return "analysing; Ctrl-C shows what is known so far"; };
    const auto evaluations =
        analyst.analyze(*board, to_move, [&] { return progress.should_stop(limit, status); });
    return position_report(*board, to_move, evaluations);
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
  const Seconds limit =
      options.time.value_or(std::min(default_move_limit, default_game_limit / board->ply()));
  return print_analysis(options, console, [&](engine::Analyst& analyst, Progress& progress) {
    return game_report(game, evaluate_game(game, *board, limit, analyst, progress));
  });
}

}  // namespace connectn::client::analysis
