#pragma once

#include <cstddef>
#include <vector>

#include "common/engine/lookahead/lookahead.hpp"
#include "common/engine/search/effort.hpp"
#include "common/engine/search/seeded_random.hpp"

namespace connectn::engine {

/// Picks a column by looking one ply further at a time, so that it has an answer whenever it is
/// stopped. Even its first answer takes a win, blocks a threat, and opens none if it can help it.
class Deepening {
 public:
  /// How well the search plays.
  struct Style {
    int depth = Lookahead::deepest;
    /// Each column gets a random bonus of up to this much, in the units of `LineCounts::evaluate`.
    int noise = 0;
    /// What judges the horizon, if not the lines and threats.
    const Network* network = nullptr;
  };

  Deepening(const Board& board, Seat seat, Style style, SeededRandom& random,
            std::size_t memory_bytes);

  /// Goes on until it is finished or the effort runs out, and can be called again.
  void think(Effort& effort);

  bool finished() const;
  /// There is a win to take, or only one column that does not lose at once.
  bool obvious() const { return choices_.size() == 1; }
  /// It is not a refuted column, unless all are.
  int best() const { return best_choice()->column; }
  /// The value of the best column in the last complete pass, with its bonus. A win counts at once.
  int best_value() const { return best_value_; }
  /// Whether the best column is proven to win, or every column is proven to lose.
  bool decided() const { return Lookahead::is_decisive(best_value_); }

  /// Makes each later pass find out which columns lose, and not only that they are not the best.
  /// That takes longer, and is for a caller who may prefer another column.
  void check_every_column() { checks_every_column_ = true; }
  /// Whether the column is proven to lose, or is out of the question, as when a win is at hand.
  bool refutes(int column) const;

  /// Drops the best column, which another search has shown to be bad. There must be another column.
  void reject_best();

 private:
  struct Choice {
    int column = 0;
    int bonus = 0;
    int move_score = 0;
    bool is_refuted = false;
  };

  std::vector<Choice>::const_iterator best_choice() const;
  bool look_one_ply_further(Effort& effort);

  Lookahead lookahead_;
  int depth_limit_;
  int depth_done_ = 0;
  int best_value_ = 0;
  bool checks_every_column_ = false;
  std::vector<Choice> choices_;
};

}  // namespace connectn::engine
