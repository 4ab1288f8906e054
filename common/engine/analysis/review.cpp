#include "common/engine/analysis/review.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <utility>

namespace connectn::engine {
namespace {

std::string with_estimate(std::string words, const Evaluation& evaluation) {
  if (evaluation.estimate > 0) words += '+';
  return words.append(std::to_string(evaluation.estimate));
}

std::string with_length(std::string outcome, const char* joint, const Evaluation& evaluation) {
  if (evaluation.moves > 0) outcome.append(joint).append(std::to_string(evaluation.moves));
  return outcome;
}

/// Greater is better for whoever plays the column.
std::pair<int, int> preference(const Evaluation& evaluation) {
  const int length = evaluation.moves > 0 ? evaluation.moves : std::numeric_limits<int>::max();
  switch (evaluation.outcome) {
    using enum Evaluation::Outcome;
    case win: return {1, -length};
    case draw: return {0, 0};
    case unknown: return {0, evaluation.estimate};
    case loss: return {-1, length};
  }
  std::unreachable();
}

/// The best of the open columns that `counts` accepts.
std::optional<int> best_among(const ColumnEvaluations& evaluations, auto counts) {
  const int cols = static_cast<int>(evaluations.size());
  const auto rank = [&](int column) {
    return std::pair(preference(*evaluations[static_cast<std::size_t>(column)]),
                     -std::abs(2 * column + 1 - cols));
  };
  std::optional<int> best;
  for (int column = 0; column < cols; ++column) {
    const auto& evaluation = evaluations[static_cast<std::size_t>(column)];
    if (evaluation && counts(*evaluation) && (!best || rank(column) > rank(*best))) best = column;
  }
  return best;
}

bool ends_at_once(const Evaluation& evaluation, Evaluation::Outcome outcome) {
  return evaluation.outcome == outcome && evaluation.moves == 1;
}

bool has_better_outcome(const Evaluation& evaluation, const Evaluation& than) {
  return than.proven() && evaluation.outcome > than.outcome;
}

/// The column that shows `played` to be a mistake. Even the shortest search sees a win in 1 for
/// either side, so a column that is not known to allow one is proven not to.
std::optional<int> better_column(const ColumnEvaluations& columns, const Evaluation& played,
                                 bool counts_when_lost) {
  using enum Evaluation::Outcome;
  if (const auto proven = best_among(
          columns, [&](const Evaluation& it) { return has_better_outcome(it, played); })) {
    return proven;
  }
  if (!played.proven())
    return best_among(columns, [](const Evaluation& it) { return ends_at_once(it, win); });
  if (!ends_at_once(played, loss)) return std::nullopt;
  return best_among(columns, [&](const Evaluation& it) {
    return !it.proven() || (counts_when_lost && !ends_at_once(it, loss));
  });
}

}  // namespace

std::string describe(const Evaluation& evaluation) {
  switch (evaluation.outcome) {
    using enum Evaluation::Outcome;
    case win: return with_length("wins", " in ", evaluation);
    case draw: return "draws";
    case loss: return with_length("loses", " in ", evaluation);
    case unknown: return with_estimate("estimate ", evaluation);
  }
  std::unreachable();
}

std::string describe_with_bound(const Evaluation& evaluation) {
  if (evaluation.most_moves == 0) return describe(evaluation);
  return "wins in at most " + std::to_string(evaluation.most_moves);
}

std::string abbreviate(const Evaluation& evaluation) {
  switch (evaluation.outcome) {
    using enum Evaluation::Outcome;
    case win: return with_length("W", "", evaluation);
    case draw: return "D";
    case loss: return with_length("L", "", evaluation);
    case unknown: return with_estimate("~", evaluation);
  }
  std::unreachable();
}

bool is_exact(const ColumnEvaluations& evaluations) {
  return std::ranges::all_of(evaluations, [](const std::optional<Evaluation>& evaluation) {
    return !evaluation || evaluation->exact();
  });
}

bool is_proven(const ColumnEvaluations& evaluations) {
  return std::ranges::all_of(evaluations, [](const std::optional<Evaluation>& evaluation) {
    return !evaluation || evaluation->proven();
  });
}

bool is_proven_better(const Evaluation& evaluation, const Evaluation& than) {
  if (!evaluation.proven() || !than.proven()) return false;
  if (evaluation.outcome != than.outcome) return evaluation.outcome > than.outcome;
  return evaluation.exact() && than.exact() && preference(evaluation) > preference(than);
}

std::optional<int> best_column(const ColumnEvaluations& evaluations) {
  return best_among(evaluations, [](const Evaluation&) { return true; });
}

std::vector<TurningPoint> turning_points(std::span<const int> moves,
                                         std::span<const ColumnEvaluations> evaluations,
                                         std::size_t unjudged) {
  std::vector<TurningPoint> points;
  const std::size_t end = std::min(moves.size(), evaluations.size());
  const bool all_proven =
      is_proven_throughout(evaluations.first(end).subspan(std::min(unjudged, end)));
  for (std::size_t ply = unjudged; ply < end; ++ply) {
    const ColumnEvaluations& columns = evaluations[ply];
    const auto column = static_cast<std::size_t>(moves[ply]);
    if (column >= columns.size() || !columns[column]) continue;
    const Evaluation& played = *columns[column];
    // In a game that was lost already, a missed block is named only if no earlier mistake was
    // found.
    const bool is_explained =
        all_proven || std::ranges::any_of(points, [&](const TurningPoint& it) {
          return (static_cast<int>(ply) - it.ply) % 2 == 0 &&
                 it.played_evaluation.outcome == Evaluation::Outcome::loss;
        });
    const auto better = better_column(columns, played, !is_explained);
    if (!better) continue;
    points.push_back({static_cast<int>(ply), moves[ply], played, *better,
                      *columns[static_cast<std::size_t>(*better)]});
  }
  return points;
}

std::size_t unjudged_moves(const Rules& rules, std::size_t moves) {
  return std::min(moves, rules.swap ? 1 : rules.opening.size());
}

std::string describe_no_turning_points(std::span<const ColumnEvaluations> evaluations) {
  return is_proven_throughout(evaluations) ? "No move changed the outcome."
                                           : "No move is proven to have changed the outcome.";
}

bool is_proven_throughout(std::span<const ColumnEvaluations> evaluations) {
  return std::ranges::all_of(evaluations, [](const ColumnEvaluations& columns) {
    return !columns.empty() && is_proven(columns);
  });
}

std::string describe(const TurningPoint& point) {
  const std::string played = "column " + std::to_string(point.played + 1) + ' ';
  const std::string better = "; column " + std::to_string(point.better + 1) + ' ';
  if (!point.played_evaluation.proven()) {
    return played + "is not proven to win" + better + describe(point.better_evaluation);
  }
  const std::string start = played + describe(point.played_evaluation) + better;
  if (has_better_outcome(point.better_evaluation, point.played_evaluation))
    return start + describe(point.better_evaluation);
  return start + "stops that" +
         (point.better_evaluation.proven() ? ", but " + describe(point.better_evaluation)
                                           : " (outcome unproven)");
}

std::string abbreviate(const TurningPoint& point) {
  if (point.better_evaluation.outcome == Evaluation::Outcome::win) return "missed a win";
  return has_better_outcome(point.better_evaluation, point.played_evaluation) ? "lost the game"
                                                                              : "allowed a win";
}

}  // namespace connectn::engine
