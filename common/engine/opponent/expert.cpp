#include "common/engine/opponent/expert.hpp"

#include <cstdint>
#include <optional>
#include <tuple>

#include "common/engine/book/opening_book.hpp"

namespace connectn::engine {
namespace {

constexpr int winning_target = 1;
constexpr int drawing_target = 0;

/// One move's thinking. Nobody knows whether a proof will arrive in time, so the solver and the
/// lookahead take turns, each turn twice as long as the one before.
class Expert {
 public:
  Expert(const Board& board, Seat seat, Deepening& deepening, Solver& solver, Effort& effort)
      : board_(board), seat_(seat), deepening_(deepening), solver_(solver), effort_(effort) {}

  int choose() {
    if (const auto win = prove_in_turns(winning_target)) {
      return best_looking(winning_target, *win);
    }
    if (const auto draw = prove_in_turns(drawing_target)) {
      // All draws are equal to the solver, but some give the other seat more ways to go wrong.
      look_ahead(second_opinion);
      return best_looking(drawing_target, *draw);
    }
    look_ahead(Effort::unlimited);
    return deepening_.best();
  }

 private:
  static constexpr std::uint64_t first_turn = 16'000;
  static constexpr std::uint64_t solvers_share = 3;
  static constexpr std::uint64_t second_opinion = 100'000;

  void look_ahead(std::uint64_t work) {
    effort_.allow(work);
    deepening_.think(effort_);
  }

  /// A column that reaches the target, or the lookahead's if that sees the end of the game first.
  /// Nothing if no column does, or if time ran out.
  std::optional<int> prove_in_turns(int target) {
    for (std::uint64_t turn = first_turn; !effort_.stopped(); turn *= 2) {
      look_ahead(turn);
      if (deepening_.decided()) return deepening_.best();
      effort_.allow(solvers_share * turn);
      if (const auto verdict = solver_.prove(board_, seat_, target, effort_)) {
        return verdict->reached ? std::optional(verdict->column) : std::nullopt;
      }
    }
    return std::nullopt;
  }

  /// The lookahead's table_move among the columns that are quickly proven to reach the target,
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
  Solver& solver_;
  Effort& effort_;
};

}  // namespace

int experts_column(const Board& board, Seat seat, Deepening& deepening, Solver& solver,
                   Effort& effort) {
  if (const auto column = book_column(board, seat)) return *column;
  if (deepening.obvious() || !Solver::is_within_reach(board)) {
    deepening.think(effort);
    return deepening.best();
  }
  solver.age_table();
  return Expert(board, seat, deepening, solver, effort).choose();
}

}  // namespace connectn::engine
