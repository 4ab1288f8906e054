#pragma once

#include <array>
#include <cstdint>

namespace connectn::engine {

/// Zugzwang treats the seats differently, and on any board it depends only on which of them would
/// fill the last cell. That one is the follower, as it can answer each move on top of it; on
/// 6 x 7 it moves second. The other is the leader.
enum class Role : std::uint8_t { leader, follower };

constexpr Role other(Role role) { return role == Role::leader ? Role::follower : Role::leader; }

/// Following up gives the follower the top row and every second one below it. Those are the even
/// rows, as they are on 6 x 7, and the rest are odd.
constexpr bool is_odd_row(int row, int rows) { return (rows - row) % 2 == 0; }

/// What each feature of a position is worth, in thousandths of the log-odds of winning.
struct Weights {
  /// In an even row, and in an odd one.
  using ByRow = std::array<int, 2>;

  /// For what matters more, or less, as the board fills.
  struct Tapered {
    int when_empty;
    int when_full;

    constexpr int at(int percent_filled) const {
      return when_empty + (when_full - when_empty) * percent_filled / 100;
    }
  };

  /// By who would win the zugzwang: the leader, the follower, or neither.
  using ByWinner = std::array<Tapered, 3>;

  /// The following weights count for the seat that has the feature.
  struct Features {
    /// An unspoilt line, by whether it lacks 1, 2, 3, 4 or more pieces; then by whether it lacks
    /// them in even rows, in both kinds, or in odd rows.
    std::array<std::array<int, 3>, 5> line;
    /// A threat with none that matters below it, and each cell that is still empty under it.
    ByRow threat;
    ByRow cell_under_threat;
    ByRow threat_above_own;
    ByRow threat_above_others;
    /// Two threats, one on top of the other.
    int stacked_threats;
    int stacked_threats_above_another;
    /// The threats as they stand would win.
    Tapered zugzwang;
    /// The square root of its `Potential`, as the last chances count for most.
    ByWinner potential_in_own_rows;
    ByWinner potential_elsewhere;
    int turn;
  };

  Features leader;
  Features follower;
  /// A cell where both have a threat, to the leader.
  ByRow shared_threat;

  constexpr const Features& of(Role role) const { return role == Role::leader ? leader : follower; }
};

/// The tool `tune_weights` fits these afresh.
inline constexpr Weights tuned_weights{
#include "common/engine/lookahead/weights.inc"
};

}  // namespace connectn::engine
