#include "common/engine/opponent/expert.hpp"

#include <cstdint>
#include <optional>
#include <tuple>
#include <vector>

#include "common/engine/book/opening_book.hpp"
#include "common/engine/book/opening_scores.hpp"
#include "common/engine/opponent/forecast.hpp"

namespace connectn::engine {
namespace {

constexpr int winning_target = 1;
constexpr int drawing_target = 0;

/// One move's thinking. Nobody knows whether a proof will arrive in time, so the solver and the
/// forecast take turns, each turn twice as long as the one before.
class Expert {
 public:
  Expert(const Board& board, Seat seat, Deepening& deepening, Forecast& forecast, Solver& solver,
         Effort& effort)
      : board_(board),
        seat_(seat),
        deepening_(deepening),
        forecast_(forecast),
        solver_(solver),
        effort_(effort) {}

  int choose() {
    if (const auto win = prove_in_turns(winning_target)) {
      return best_looking(winning_target, *win);
    }
    if (const auto draw = prove_in_turns(drawing_target)) {
      // All draws are equal to the solver, but some give the other seat more ways to go wrong.
      effort_.allow(second_opinion);
      deepening_.think(effort_);
      return best_looking(drawing_target, *draw);
    }
    forecast_.finish(effort_);
    return forecast_.best();
  }

 private:
  static constexpr std::uint64_t first_turn = 8'000;
  static constexpr std::uint64_t solvers_share = 3;
  static constexpr std::uint64_t second_opinion = 100'000;

  /// A unit of the forecast's work takes about half as long as one of the solver's. While a proof
  /// is still a long shot they get equal time, and after that the solver gets most.
  std::uint64_t forecasts_share() const { return is_proof_likely(board_) ? 2 : 6; }

  /// A column that reaches the target, or the forecast's if that sees the end of the game first.
  /// Nothing if no column does, or if time ran out.
  std::optional<int> prove_in_turns(int target) {
    for (std::uint64_t turn = first_turn; !effort_.stopped(); turn *= 2) {
      forecast_.think(forecasts_share() * turn, effort_);
      if (forecast_.decided()) return forecast_.best();
      effort_.allow(solvers_share * turn);
      if (const auto verdict = solver_.prove(board_, seat_, target, effort_)) {
        return verdict->reached ? std::optional(verdict->column) : std::nullopt;
      }
    }
    return std::nullopt;
  }

  /// The lookahead's favourite among the columns that are quickly proven to reach the target,
  /// as `proven` does. This is what makes games vary.
  int best_looking(int target, int proven) {
    effort_.allow(second_opinion);
    while (deepening_.best() != proven && !deepening_.obvious()) {
      Board next = board_;
      std::ignore = next.drop(deepening_.best(), seat_).value();
      const auto reply = solver_.prove(next, other(seat_), 1 - target, effort_);
      if (!reply) break;
      if (!reply->reached) return deepening_.best();
      deepening_.reject_best();
    }
    return proven;
  }

  const Board& board_;
  Seat seat_;
  Deepening& deepening_;
  Forecast& forecast_;
  Solver& solver_;
  Effort& effort_;
};

std::optional<int> best_opening_column(const Board& board, Seat seat, SeededRandom& random) {
  // The book's first move leads to wins that are all quick to prove, and the table's may not.
  const bool opened_by_book =
      board.ply() > 0 && board.ply() % 2 == 0 && board.moves().front() == book_shape.cols / 2;
  if (opened_by_book && opening_score(board, seat).low > 0) return std::nullopt;
  const std::vector<int> best = best_opening_columns(board, seat);
  if (best.empty()) return std::nullopt;
  return best[static_cast<std::size_t>(random.below(static_cast<int>(best.size())))];
}

}  // namespace

int experts_column(const Board& board, Seat seat, Deepening& deepening, Solver& solver,
                   std::size_t tree_bytes, SeededRandom& random, Effort& effort) {
  if (const auto column = book_column(board, seat)) return *column;
  if (const auto column = best_opening_column(board, seat, random)) return *column;
  Forecast forecast(board, seat, deepening, random, tree_bytes);
  if (deepening.obvious() || !Solver::is_within_reach(board)) {
    forecast.finish(effort);
    return forecast.best();
  }
  solver.age_table();
  return Expert(board, seat, deepening, forecast, solver, effort).choose();
}

}  // namespace connectn::engine
