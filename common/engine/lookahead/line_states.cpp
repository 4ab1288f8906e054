#include "common/engine/lookahead/line_states.hpp"

#include <algorithm>
#include <array>

namespace connectn::engine {
namespace {

/// The weights tell only the last few pieces apart. This keeps a long line growing until then.
constexpr int value_of_piece = 4;
constexpr int promise_of_threat = 400;

/// By the pieces that a line lacks. One that lacks only one is a threat already.
constexpr std::array potentials{0, 0, LineStates::unit_potential, 13, 5, 2, 1};

}  // namespace

LineStates::LineStates(int n, const Weights& weights)
    : n_(n), weights_(&weights), count_(empty(n) + 1), transitions_(4 * count_) {
  for (const Role mover : {Role::leader, Role::follower}) {
    for (int gaps = 1; gaps <= n; ++gaps) {
      for (int odd_gaps = 0; odd_gaps <= (has_parity() ? gaps : 0); ++odd_gaps) {
        add_transitions(mover, gaps, odd_gaps);
      }
    }
  }
}

/// An empty line has one state, whichever owner is named.
LineStates::State LineStates::state_of(Role owner, int gaps, int odd_gaps) const {
  const int pattern = has_parity() ? gaps * (gaps + 1) / 2 + odd_gaps : gaps;
  return static_cast<State>(1 + 2 * pattern + (gaps < n_ && owner == Role::follower ? 1 : 0));
}

LineTotals LineStates::totals(Role owner, int gaps, int odd_gaps) const {
  if (gaps == 0) return {};
  const auto lacking = static_cast<std::size_t>(gaps);
  const auto& values = weights_->of(owner).line;
  const std::size_t rows = odd_gaps == 0 ? 0 : (odd_gaps < gaps ? 1 : 2);
  const int value =
      values[std::min(lacking, values.size()) - 1][rows] + value_of_piece * (n_ - gaps);

  LineTotals::Potential potential;
  const bool in_own_rows = odd_gaps == (owner == Role::leader ? gaps : 0);
  (in_own_rows ? potential.in_own_rows : potential.elsewhere) =
      potentials[std::min(lacking, potentials.size() - 1)];
  if (owner == Role::leader) return {value, potential, {}};
  return {-value, {}, potential};
}

LineTotals LineStates::empty_totals(int odd_cells) const {
  const int odd_gaps = has_parity() ? odd_cells : 0;
  LineTotals both = totals(Role::leader, n_, odd_gaps);
  both.add(totals(Role::follower, n_, odd_gaps), 1);
  return both;
}

void LineStates::add_transitions(Role mover, int gaps, int odd_gaps) {
  const Role rival = other(mover);
  const int sign = mover == Role::leader ? 1 : -1;
  for (const bool in_odd_row : {false, true}) {
    const int odd_left = odd_gaps - (in_odd_row ? 1 : 0);
    if (odd_left < 0 || odd_left >= gaps) continue;
    const std::span row = std::span(transitions_).subspan(first_transition(mover, in_odd_row));

    Transition& build = row[state_of(mover, gaps, odd_gaps)];
    build.next = state_of(mover, gaps - 1, odd_left);
    build.change = totals(mover, gaps - 1, odd_left);
    build.change.add(gaps == n_ ? empty_totals(odd_gaps) : totals(mover, gaps, odd_gaps), -1);
    build.makes_threat = gaps == 2;
    build.promise = sign * build.change.balance + (build.makes_threat ? promise_of_threat : 0);
    if (gaps == n_) continue;

    Transition& spoil = row[state_of(rival, gaps, odd_gaps)];
    spoil.change.add(totals(rival, gaps, odd_gaps), -1);
    spoil.promise = sign * spoil.change.balance;
    spoil.spoils = true;
  }
}

}  // namespace connectn::engine
