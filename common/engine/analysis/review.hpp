#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/engine/analysis/analysis.hpp"
#include "common/game/game_types.hpp"

namespace connectn::engine {

/// "wins in 7", "draws" or "loses in 4"; "wins" or "loses" when the length is not known;
/// and "estimate +35" when nothing is proven.
std::string describe(const Evaluation& evaluation);

/// The same, but "wins in at most 21" where only that much is known of a win's length.
std::string describe_with_bound(const Evaluation& evaluation);

/// The same for a narrow column: "W7", "D", "L4", "W", "L" or "~+35".
std::string abbreviate(const Evaluation& evaluation);

/// Whether every open column has its outcome and, for a win or a loss, its length.
bool is_exact(const ColumnEvaluations& evaluations);

/// Whether every open column has its outcome.
bool is_proven(const ColumnEvaluations& evaluations);

/// Whether one column is proven better than another: by its outcome or, where both lengths are
/// known, by its length.
bool is_proven_better(const Evaluation& evaluation, const Evaluation& than);

/// The column to recommend, counted from 0: the quickest win, then the best of the draws and
/// estimates, then the slowest loss, and the most central among equals. Nothing if none is open.
std::optional<int> best_column(const ColumnEvaluations& evaluations);

/// A move that is proven to have led to a worse outcome than another would have; or, where that is
/// not proven, one that passed up a win in 1 or allowed one that could have been stopped.
struct TurningPoint {
  /// How many pieces were on the board before it, and so its index among the moves.
  int ply = 0;
  int played = 0;
  Evaluation played_evaluation;
  int better = 0;
  Evaluation better_evaluation;

  bool operator==(const TurningPoint&) const = default;
};

/// The moves that changed a game's outcome. `evaluations[i]` is for the position in which
/// `moves[i]` was played; it may be empty or missing if that position has not been analysed. A move
/// is never called a mistake on estimates alone, and the first `unjudged` moves are passed over.
std::vector<TurningPoint> turning_points(std::span<const int> moves,
                                         std::span<const ColumnEvaluations> evaluations,
                                         std::size_t unjudged = 0);

/// How many of a game's first moves nobody is to blame for: those of a given opening, or the one
/// that the swap rule asks to be even.
std::size_t unjudged_moves(const Rules& rules, std::size_t moves);

/// What to say of a game without turning points, given the evaluations before each judged move.
std::string describe_no_turning_points(std::span<const ColumnEvaluations> evaluations);

/// Whether each of those positions has been analysed, and every outcome in it proven.
bool is_proven_throughout(std::span<const ColumnEvaluations> evaluations);

/// Such as "column 3 loses in 4; column 5 wins in 7", with columns counted from 1.
std::string describe(const TurningPoint& point);

/// What the move did, in three words: "missed a win", "lost the game" or "allowed a win".
std::string abbreviate(const TurningPoint& point);

}  // namespace connectn::engine
