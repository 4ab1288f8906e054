#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "common/engine/lookahead/weights.hpp"

namespace connectn::engine {

/// What a set of lines adds up to.
struct LineTotals {
  /// How much is left for a seat to make new threats from: its unspoilt lines, each counting for
  /// more the less it lacks. Its own rows are the odd ones for the leader, and else the even.
  struct Potential {
    int in_own_rows = 0;
    int elsewhere = 0;
  };

  /// The value of the lines to the leader, less their value to the follower.
  int balance = 0;
  Potential leader;
  Potential follower;

  void add(const LineTotals& more, int times) {
    balance += times * more.balance;
    leader.in_own_rows += times * more.leader.in_own_rows;
    leader.elsewhere += times * more.leader.elsewhere;
    follower.in_own_rows += times * more.follower.in_own_rows;
    follower.elsewhere += times * more.follower.elsewhere;
  }
};

/// What a piece does to a line of N cells, worked out in advance. A line's state stands for whose
/// pieces it holds, how many it lacks, and how many of those it lacks in odd rows.
class LineStates {
 public:
  using State = std::uint16_t;

  /// Counting the gaps in odd rows takes N x N states, so for a longer line every row counts as
  /// even. That coarsens the evaluation, and has no effect on threats or proofs.
  static constexpr int longest_with_parity = 128;

  /// The line holds pieces of both seats.
  static constexpr State spoilt = 0;

  /// The potential of a line that lacks two pieces.
  static constexpr int unit_potential = 32;

  struct Transition {
    State next = spoilt;
    LineTotals change{};
    /// For ordering moves: what the mover gains, with a guess at the worth of a new threat.
    int promise = 0;
    bool spoils = false;
    bool makes_threat = false;
  };

  LineStates(int n, const Weights& weights);

  State empty(int odd_cells) const {
    return state_of(Role::leader, n_, has_parity() ? odd_cells : 0);
  }
  LineTotals empty_totals(int odd_cells) const;

  /// By the state before the piece.
  std::span<const Transition> transitions(Role mover, bool in_odd_row) const {
    return std::span(transitions_).subspan(first_transition(mover, in_odd_row), count_);
  }

 private:
  bool has_parity() const { return n_ <= longest_with_parity; }
  State state_of(Role owner, int gaps, int odd_gaps) const;
  std::size_t first_transition(Role mover, bool in_odd_row) const {
    return (2 * static_cast<std::size_t>(mover) + (in_odd_row && has_parity() ? 1 : 0)) * count_;
  }
  void add_transitions(Role mover, int gaps, int odd_gaps);
  LineTotals totals(Role owner, int gaps, int odd_gaps) const;

  int n_;
  const Weights* weights_;
  std::size_t count_;
  std::vector<Transition> transitions_;
};

}  // namespace connectn::engine
