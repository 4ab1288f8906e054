#include "common/engine/analysis/review.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>

#include "common/engine/analysis/evaluations.hpp"

namespace connectn::engine {
namespace {

/// A move is a likely mistake if its estimate is this far below the best column's.
constexpr int likely_mistake_gap = 40;
/// A smaller gap than this is noise, even in a game that slipped away.
constexpr int slip_gap = 10;
/// From this estimate up a position looks won, and from its negative down it looks lost.
constexpr int clear_estimate = 50;
/// Where no column's estimate is above this, the solver nearly always finds that all of them lose.
constexpr int likely_lost_estimate = -25;

/// Puts proofs on the scale of the estimates.
int prospects(const Evaluation& evaluation) {
  switch (evaluation.outcome) {
    using enum Evaluation::Outcome;
    case win: return 100;
    case draw: return 0;
    case loss: return -100;
    case unknown: return evaluation.estimate;
  }
  std::unreachable();
}

bool ends_at_once(const Evaluation& evaluation, Evaluation::Outcome outcome) {
  return evaluation.outcome == outcome && evaluation.moves == 1;
}

/// The best of the columns whose outcome is proven.
std::optional<int> best_proven_column(ColumnEvaluations columns) {
  for (auto& evaluation : columns) {
    if (evaluation && !evaluation->proven()) evaluation.reset();
  }
  return best_column(columns);
}

TurningPoint::Kind kind_of(const Evaluation& played, const Evaluation& better) {
  using enum Evaluation::Outcome;
  using enum TurningPoint::Kind;
  if (played.proven() && better.proven()) {
    if (played.outcome == draw) return missed_win;
    return better.outcome == win ? win_to_loss : draw_to_loss;
  }
  // Even the shortest search sees a win in 1 for either side, so these two hold on any board.
  if (ends_at_once(better, win)) return missed_win;
  return ends_at_once(played, loss) ? allowed_win : likely_mistake;
}

/// How much better the better column is, on the scale of the estimates.
int gap_of(const TurningPoint& point) {
  return prospects(point.better_evaluation) - prospects(point.played_evaluation);
}

/// Sets a move beside the best alternative. The result is a turning point only if it matters.
TurningPoint compare_move(const GameToReview& game, int ply, const ColumnEvaluations& columns) {
  const auto evaluation_of = [&](int column) { return *columns[static_cast<std::size_t>(column)]; };
  const int played = game.moves[static_cast<std::size_t>(ply)];
  // A proof that the move was a mistake says more than a column that only looks better.
  std::optional<int> better = best_proven_column(columns);
  if (!better || !has_better_outcome(evaluation_of(*better), evaluation_of(played))) {
    better = best_column(columns);
  }
  return {.ply = ply,
          .seat = mover_at(ply, game.first),
          .kind = kind_of(evaluation_of(played), evaluation_of(*better)),
          .played = played,
          .played_evaluation = evaluation_of(played),
          .better = *better,
          .better_evaluation = evaluation_of(*better)};
}

/// Follows one player's moves through the game, and picks those that are worth naming.
class PlayerJudge {
 public:
  bool is_turning_point(const TurningPoint& move) {
    const int played = prospects(move.played_evaluation);
    const bool had_a_chance = prospects(move.better_evaluation) > likely_lost_estimate;
    const bool matters = is_mistake(move, had_a_chance);
    looks_lost_ = played <= -clear_estimate;
    if (matters && had_a_chance && played < 0) has_cause_ = true;
    if (!matters && had_a_chance && played < 0 && gap_of(move) >= slip_gap &&
        (!worst_slip_ || gap_of(move) > gap_of(*worst_slip_))) {
      worst_slip_ = move;
    }
    return matters;
  }

  /// A game can slip away in steps that are each too small to be named. This is the largest.
  std::optional<TurningPoint> start_of_slide() const {
    return looks_lost_ && !has_cause_ ? worst_slip_ : std::nullopt;
  }

 private:
  bool is_mistake(const TurningPoint& move, bool had_a_chance) const {
    if (move.proven()) return has_better_outcome(move.better_evaluation, move.played_evaluation);
    if (move.kind != TurningPoint::Kind::likely_mistake) return true;
    return gap_of(move) >= likely_mistake_gap &&
           prospects(move.played_evaluation) < clear_estimate && (had_a_chance || !has_cause_);
  }

  /// Whether a move has been named that explains a loss.
  bool has_cause_ = false;
  bool looks_lost_ = false;
  std::optional<TurningPoint> worst_slip_;
};

}  // namespace

int GameToReview::unjudged() const {
  return std::min(static_cast<int>(moves.size()), std::max(given, swap_rule ? 1 : 0));
}

bool is_good_enough(const ColumnEvaluations& columns, int column) {
  const Evaluation& tried = *columns[static_cast<std::size_t>(column)];
  const Evaluation& best = *columns[static_cast<std::size_t>(*best_column(columns))];
  // An estimate, however high, does not make up for a proven win that is passed by.
  if (best.outcome == Evaluation::Outcome::win) return tried.outcome == best.outcome;
  if (tried.outcome == Evaluation::Outcome::loss) return best.outcome == tried.outcome;
  return prospects(best) - prospects(tried) < slip_gap;
}

Review judge_game(const GameToReview& game, std::span<const ColumnEvaluations> evaluations) {
  Review review;
  PerSeat<PlayerJudge> judges;
  bool is_lost = false;
  for (int ply = game.unjudged(); ply < std::ssize(game.moves); ++ply) {
    const auto index = static_cast<std::size_t>(ply);
    // After a move that is proven to win, every reply loses, whatever its own search has found.
    const bool was_lost = std::exchange(is_lost, false);
    if (index >= evaluations.size() || evaluations[index].empty()) {
      review.proven = false;
      continue;
    }
    const ColumnEvaluations& columns = evaluations[index];
    const Evaluation& played = *columns[static_cast<std::size_t>(game.moves[index])];
    is_lost = played.outcome == Evaluation::Outcome::win;
    if (was_lost) continue;
    const TurningPoint move = compare_move(game, ply, columns);
    const bool is_named = judges[move.seat].is_turning_point(move);
    if (is_named) review.turning_points.push_back(move);
    const bool is_settled = is_named ? move.proven() : is_lost || is_proven(columns);
    if (!is_settled) review.proven = false;
  }
  for (const Seat seat : both_seats) {
    if (const auto slip = judges[seat].start_of_slide()) review.turning_points.push_back(*slip);
  }
  std::ranges::sort(review.turning_points, {}, &TurningPoint::ply);
  return review;
}

}  // namespace connectn::engine
