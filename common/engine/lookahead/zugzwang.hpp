#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "common/engine/lookahead/weights.hpp"

namespace connectn::engine {

/// Who has a threat at a cell: one bit for each role.
using Threatened = std::uint8_t;

constexpr Threatened threat_of(Role role) { return role == Role::leader ? 1 : 2; }

/// Judges a position's threats together, a column at a time, by who would have to play under one
/// once the rest of the board is full. These are Victor Allis's rules for odd and even threats.
class Zugzwang {
 public:
  explicit Zugzwang(const Weights& weights) : weights_(weights) {}

  /// `cells` goes up from the one above the column's lowest empty cell, and may stop at its
  /// highest threat. `starts_odd` is for the row of the first.
  void add_column(std::span<const Threatened> cells, bool starts_odd);

  /// Who wins if no new threat is made.
  std::optional<Role> winner() const;

  /// What the threats are worth to the leader, with this much of the board filled.
  int value(int percent_filled) const;

 private:
  void add(Role role, int value) { value_ += role == Role::leader ? value : -value; }
  void add_stacked_threats(Role owner, bool is_odd, std::optional<Role> settled_by);
  /// Whether the threat settles who gets the column.
  bool add_lowest_threat(Role owner, bool is_odd, int cells_under);

  const Weights& weights_;
  int value_ = 0;
  /// Columns, by the threat that settles them.
  int leaders_odd_ = 0;
  int followers_odd_ = 0;
  int shared_odd_ = 0;
  int even_ = 0;
};

}  // namespace connectn::engine
