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
                                         std::span<const ColumnWorths> worths) {
  std::vector<TurningPoint> points;
  for (std::size_t ply = 0; ply < std::min(moves.size(), worths.size()); ++ply) {
    const ColumnWorths& columns = worths[ply];
    const auto column = static_cast<std::size_t>(moves[ply]);
    if (column >= columns.size() || !columns[column]) continue;
    const Worth& played = *columns[column];
    if (!played.proven()) continue;
    const auto better =
        best_among(columns, [&](const Worth& worth) { return worth.outcome > played.outcome; });
    if (!better) continue;
    points.push_back({static_cast<int>(ply), moves[ply], played, *better,
                      *columns[static_cast<std::size_t>(*better)]});
  }
  return points;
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
  return "column " + std::to_string(point.played + 1) + " " + describe(point.played_worth) +
         "; column " + std::to_string(point.better + 1) + " " + describe(point.better_worth);
}

}  // namespace connectn::engine
