#include "common/puzzle/attempt.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "common/engine/analysis/evaluations.hpp"
#include "common/engine/analysis/reviewer.hpp"
#include "common/puzzle/win_prover.hpp"

namespace connectn::puzzle {
namespace {

using engine::ColumnEvaluations;
using engine::Evaluation;

/// A player waits for a refutation, so its search is a fifth of a second at most.
constexpr std::uint64_t work_for_a_reply = 1'000'000;
/// A longer loss is too much to follow, so only its first move is shown.
constexpr int longest_loss_shown = 4;

std::string column_text(int column) { return "column " + std::to_string(column + 1); }

std::string moves_text(int moves) {
  return std::to_string(moves) + (moves == 1 ? " move" : " moves");
}

const Evaluation& evaluation_of(const ColumnEvaluations& evaluations, int column) {
  return *evaluations[static_cast<std::size_t>(column)];
}

/// What is wrong with a move, going by the opponent's best `replies` to it. `otherwise` ends the
/// sentence where nothing is proven.
Verdict refuted(const Board& tried, const ColumnEvaluations& replies, const std::string& otherwise,
                WinProver& prover) {
  const auto reply = engine::best_column(replies);
  if (!reply) return {.text = "That fills the board, and the game is drawn."};
  Verdict verdict{.refutation = {*reply}};
  const Evaluation& evaluation = evaluation_of(replies, *reply);
  const std::string answer = "Your opponent answers in " + column_text(*reply);
  switch (evaluation.outcome) {
    using enum Evaluation::Outcome;
    case win:
      verdict.text = evaluation.moves == 1 ? "Your opponent wins at once in " + column_text(*reply)
                                           : answer + " and " + engine::describe(evaluation);
      if (evaluation.moves > 1 && evaluation.moves <= longest_loss_shown) {
        verdict.refutation = prover.main_line(tried, *reply, evaluation.moves);
      }
      break;
    case draw: verdict.text = answer + " and holds the draw"; break;
    case loss: verdict.text = "That wins too, but not as quickly. " + answer; break;
    case unknown: verdict.text = answer + ", and " + otherwise; break;
  }
  verdict.text += '.';
  return verdict;
}

/// The opponent's replies to a move that does not win in time, without those which would still let
/// it: the search for the best reply may be too short to tell them apart.
ColumnEvaluations escapes_from(const Board& tried, int in, WinProver& prover,
                               const engine::ShouldStop& should_stop) {
  if (tried.full()) return {};
  const engine::ReviewSearch search{tried.shape(), tried.moves(), work_for_a_reply};
  ColumnEvaluations replies = search.run(should_stop).evaluations;
  while (const auto reply = engine::best_column(replies)) {
    if (!prover.wins_within(after(tried, *reply), in)) break;
    replies[static_cast<std::size_t>(*reply)].reset();
  }
  return replies;
}

Verdict winning_move() { return {.right = true, .text = "Right: that wins."}; }

std::string praise_for(const Evaluation& evaluation) {
  if (evaluation.outcome == Evaluation::Outcome::win) {
    return "Right: that " + engine::describe(evaluation) + ".";
  }
  if (evaluation.outcome == Evaluation::Outcome::draw) return "Right: that holds the draw.";
  if (evaluation.proven()) return "Every column loses here, so that is no worse than any other.";
  return "Right: that looks as good as any column, though this is an estimate.";
}

}  // namespace

VerdictOrNone judge_attempt(const Board& board, int in, int column,
                            const engine::ShouldStop& should_stop) {
  const Board tried = after(board, column);
  if (tried.winner()) return winning_move();
  if (in > WinProver::most_moves) return std::unexpected(NoPuzzle::too_deep);
  engine::Effort effort(should_stop);
  effort.allow(work_for_a_position);
  WinProver prover(effort);
  Verdict verdict;
  if (prover.column_wins_within(board, column, in)) {
    const auto defence = prover.longest_defence(tried, in - 1);
    verdict = {.right = true, .reply = defence.column, .in = defence.in};
    const auto winners = prover.winning_columns(after(tried, defence.column), defence.in, 1);
    if (!winners.empty()) verdict.solution = winners.front();
    verdict.text = "Right. Your opponent answers in " + column_text(defence.column) +
                   "; now win in " + moves_text(defence.in) + ".";
  } else {
    verdict = refuted(tried, escapes_from(tried, in - 1, prover, should_stop),
                      "the quick win is gone", prover);
  }
  if (prover.gave_up()) return std::unexpected(NoPuzzle::too_deep);
  return verdict;
}

VerdictOrNone judge_retry(const Board& board, std::optional<int> played, int column,
                          const engine::ShouldStop& should_stop) {
  const Board tried = after(board, column);
  if (tried.winner()) return winning_move();
  // A review of only this move judges it with the very searches that found the mistake.
  engine::Reviewer reviewer({.shape = board.shape(), .moves = tried.moves(), .given = board.ply()});
  while (!reviewer.finished()) reviewer.learn(reviewer.next_search().run(should_stop).evaluations);
  if (should_stop && should_stop()) return std::unexpected(NoPuzzle::too_deep);
  const auto& evaluations = reviewer.evaluations();
  const ColumnEvaluations& columns = evaluations[static_cast<std::size_t>(board.ply())];
  // The whole review knew more about the game's own move than these searches may find.
  const bool is_known_mistake = column == played && !engine::is_proven(columns);
  if (!is_known_mistake && engine::is_good_enough(columns, column)) {
    return Verdict{.right = true, .text = praise_for(evaluation_of(columns, column))};
  }
  engine::Effort effort(should_stop);
  effort.allow(work_for_a_position);
  WinProver prover(effort);
  Verdict verdict = refuted(tried, evaluations.back(), "another column looks better", prover);
  if (column == played) verdict.text = "That is the move of the game. " + verdict.text;
  return verdict;
}

}  // namespace connectn::puzzle
