#include "common/engine/analysis/review.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <utility>

namespace connectn::engine {
namespace {

std::string with_estimate(std::string words, const Worth& worth) {
  if (worth.estimate > 0) words += '+';
  return words.append(std::to_string(worth.estimate));
}

std::string with_length(std::string outcome, const char* joint, const Worth& worth) {
  if (worth.moves > 0) outcome.append(joint).append(std::to_string(worth.moves));
  return outcome;
}

/// Greater is better for whoever plays the column.
std::pair<int, int> preference(const Worth& worth) {
  const int length = worth.moves > 0 ? worth.moves : std::numeric_limits<int>::max();
  switch (worth.outcome) {
    using enum Worth::Outcome;
    case win: return {1, -length};
    case draw: return {0, 0};
    case unknown: return {0, worth.estimate};
    case loss: return {-1, length};
  }
  std::unreachable();
}

/// The best of the open columns that `counts` accepts.
std::optional<int> best_among(const ColumnWorths& worths, auto counts) {
  const int cols = static_cast<int>(worths.size());
  const auto rank = [&](int column) {
    return std::pair(preference(*worths[static_cast<std::size_t>(column)]),
                     -std::abs(2 * column + 1 - cols));
  };
  std::optional<int> best;
  for (int column = 0; column < cols; ++column) {
    const auto& worth = worths[static_cast<std::size_t>(column)];
    if (worth && counts(*worth) && (!best || rank(column) > rank(*best))) best = column;
  }
  return best;
}

bool ends_at_once(const Worth& worth, Worth::Outcome outcome) {
  return worth.outcome == outcome && worth.moves == 1;
}

bool has_better_outcome(const Worth& worth, const Worth& than) {
  return than.proven() && worth.outcome > than.outcome;
}

/// The column that shows `played` to be a mistake. Even the shortest search sees a win in 1 for
/// either side, so a column that is not known to allow one is proven not to.
std::optional<int> better_column(const ColumnWorths& columns, const Worth& played,
                                 bool counts_when_lost) {
  using enum Worth::Outcome;
  if (const auto proven =
          best_among(columns, [&](const Worth& it) { return has_better_outcome(it, played); })) {
    return proven;
  }
  if (!played.proven())
    return best_among(columns, [](const Worth& it) { return ends_at_once(it, win); });
  if (!ends_at_once(played, loss)) return std::nullopt;
  return best_among(columns, [&](const Worth& it) {
    return !it.proven() || (counts_when_lost && !ends_at_once(it, loss));
  });
}

}  // namespace

std::string describe(const Worth& worth) {
  switch (worth.outcome) {
    using enum Worth::Outcome;
    case win: return with_length("wins", " in ", worth);
    case draw: return "draws";
    case loss: return with_length("loses", " in ", worth);
    case unknown: return with_estimate("estimate ", worth);
  }
  std::unreachable();
}

std::string describe_with_bound(const Worth& worth) {
  if (worth.most_moves == 0) return describe(worth);
  return "wins in at most " + std::to_string(worth.most_moves);
}

std::string abbreviate(const Worth& worth) {
  switch (worth.outcome) {
    using enum Worth::Outcome;
    case win: return with_length("W", "", worth);
    case draw: return "D";
    case loss: return with_length("L", "", worth);
    case unknown: return with_estimate("~", worth);
  }
  std::unreachable();
}

bool is_exact(const ColumnWorths& worths) {
  return std::ranges::all_of(
      worths, [](const std::optional<Worth>& worth) { return !worth || worth->exact(); });
}

bool is_proven(const ColumnWorths& worths) {
  return std::ranges::all_of(
      worths, [](const std::optional<Worth>& worth) { return !worth || worth->proven(); });
}

bool is_proven_better(const Worth& worth, const Worth& than) {
  if (!worth.proven() || !than.proven()) return false;
  if (worth.outcome != than.outcome) return worth.outcome > than.outcome;
  return worth.exact() && than.exact() && preference(worth) > preference(than);
}

std::optional<int> best_column(const ColumnWorths& worths) {
  return best_among(worths, [](const Worth&) { return true; });
}

std::vector<TurningPoint> turning_points(std::span<const int> moves,
                                         std::span<const ColumnWorths> worths,
                                         std::size_t unjudged) {
  std::vector<TurningPoint> points;
  const std::size_t end = std::min(moves.size(), worths.size());
  const bool all_proven = is_proven_throughout(worths.first(end).subspan(std::min(unjudged, end)));
  for (std::size_t ply = unjudged; ply < end; ++ply) {
    const ColumnWorths& columns = worths[ply];
    const auto column = static_cast<std::size_t>(moves[ply]);
    if (column >= columns.size() || !columns[column]) continue;
    const Worth& played = *columns[column];
    // In a game that was lost already, a missed block is named only if no earlier mistake was
    // found.
    const bool is_explained =
        all_proven || std::ranges::any_of(points, [&](const TurningPoint& it) {
          return (static_cast<int>(ply) - it.ply) % 2 == 0 &&
                 it.played_worth.outcome == Worth::Outcome::loss;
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

std::string describe_no_turning_points(std::span<const ColumnWorths> worths) {
  return is_proven_throughout(worths) ? "No move changed the outcome."
                                      : "No move is proven to have changed the outcome.";
}

bool is_proven_throughout(std::span<const ColumnWorths> worths) {
  return std::ranges::all_of(
      worths, [](const ColumnWorths& columns) { return !columns.empty() && is_proven(columns); });
}

std::string describe(const TurningPoint& point) {
  const std::string played = "column " + std::to_string(point.played + 1) + ' ';
  const std::string better = "; column " + std::to_string(point.better + 1) + ' ';
  if (!point.played_worth.proven()) {
    return played + "is not proven to win" + better + describe(point.better_worth);
  }
  const std::string start = played + describe(point.played_worth) + better;
  if (has_better_outcome(point.better_worth, point.played_worth))
    return start + describe(point.better_worth);
  return start + "stops that" +
         (point.better_worth.proven() ? ", but " + describe(point.better_worth)
                                      : " (outcome unproven)");
}

std::string abbreviate(const TurningPoint& point) {
  if (point.better_worth.outcome == Worth::Outcome::win) return "missed a win";
  return has_better_outcome(point.better_worth, point.played_worth) ? "lost the game"
                                                                    : "allowed a win";
}

}  // namespace connectn::engine
