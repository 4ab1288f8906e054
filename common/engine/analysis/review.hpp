#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "common/engine/analysis/analysis.hpp"
#include "common/game/board.hpp"

/// Which moves decided a game. Every front end draws this one judgement.
namespace connectn::engine {

/// All that a review depends on. Clocks, names and the way the game ended play no part.
struct GameToReview {
  Shape shape;
  /// The owner of the first piece. After a swap, that is the seat which took the piece over.
  Seat first = Seat::x;
  /// The columns that were played, which must be legal.
  std::vector<int> moves;
  /// How many of the moves came from the room's opening, and so were nobody's choice.
  int given = 0;
  /// The swap rule asks for an even first move, and not for the best one.
  bool swap_rule = false;

  /// How many of the first moves nobody is to blame for.
  int unjudged() const;

  bool operator==(const GameToReview&) const = default;
};

/// A move that changed the game's outcome, or that is likely to have done so.
struct TurningPoint {
  enum class Kind : std::uint8_t {
    /// A win was there, and the move leads to a draw; or the move passed up a win in 1.
    missed_win,
    /// A draw was there, and the move leads to a loss.
    draw_to_loss,
    win_to_loss,
    /// The move allows a win in 1, which a column that is not known to lose would have stopped.
    allowed_win,
    /// Another column looks better.
    likely_mistake,
  };

  /// How many pieces were on the board before the move, and so its index among the moves.
  int ply = 0;
  Seat seat = Seat::x;
  Kind kind = Kind::likely_mistake;
  int played = 0;
  Evaluation played_evaluation;
  int better = 0;
  Evaluation better_evaluation;

  /// Whether the move is proven to have changed the outcome. Otherwise that is an estimate.
  bool proven() const { return played_evaluation.proven() && better_evaluation.proven(); }

  bool operator==(const TurningPoint&) const = default;
};

struct Review {
  /// In the order of the game.
  std::vector<TurningPoint> turning_points;
  /// Whether every other move is proven to have left the outcome as it was.
  bool proven = true;

  bool operator==(const Review&) const = default;
};

/// Whether an open column keeps the best outcome or, where that is not proven, looks as good as the
/// best. This is stricter than a review, which names only the mistakes that mattered.
bool is_good_enough(const ColumnEvaluations& columns, int column);

/// `evaluations[i]` is for the position in which move `i` was made. It is empty or missing if that
/// position has not been searched. A move made when every column lost is nobody's mistake.
Review judge_game(const GameToReview& game, std::span<const ColumnEvaluations> evaluations);

}  // namespace connectn::engine
