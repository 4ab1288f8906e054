#include "common/engine/lookahead/zugzwang.hpp"

#include <cstddef>

namespace connectn::engine {

void Zugzwang::add_column(std::span<const Threatened> cells, bool starts_odd) {
  constexpr Threatened shared = threat_of(Role::leader) | threat_of(Role::follower);
  std::optional<Role> settled_by;
  for (std::size_t at = 0; at < cells.size(); ++at) {
    if (cells[at] == 0) continue;
    const bool is_odd = (at % 2 == 0) == starts_odd;
    const std::size_t row = is_odd ? 1 : 0;
    // No piece is ever played above a shared threat, or above stacked ones.
    if (cells[at] == shared) {
      if (settled_by) return;
      value_ += weights_.shared_threat[row];
      ++(is_odd ? shared_odd_ : even_);
      return;
    }
    const Role owner = cells[at] == threat_of(Role::leader) ? Role::leader : Role::follower;
    const Weights::Features& weights = weights_.of(owner);
    if (at + 1 < cells.size() && (cells[at + 1] & cells[at]) != 0) {
      return add_stacked_threats(owner, is_odd, settled_by);
    }
    if (settled_by) {
      add(owner,
          (settled_by == owner ? weights.threat_above_own : weights.threat_above_others)[row]);
    } else if (add_lowest_threat(owner, is_odd, static_cast<int>(at))) {
      settled_by = owner;
    }
    // A threat just above the other seat's is worthless.
    ++at;
  }
}

void Zugzwang::add_stacked_threats(Role owner, bool is_odd, std::optional<Role> settled_by) {
  const Weights::Features& weights = weights_.of(owner);
  const bool is_held_up = settled_by == other(owner);
  add(owner, is_held_up ? weights.stacked_threats_above_another : weights.stacked_threats);
  if (!settled_by && is_odd) ++(owner == Role::leader ? leaders_odd_ : followers_odd_);
}

bool Zugzwang::add_lowest_threat(Role owner, bool is_odd, int cells_under) {
  const Weights::Features& weights = weights_.of(owner);
  const std::size_t row = is_odd ? 1 : 0;
  add(owner, weights.threat[row] + cells_under * weights.cell_under_threat[row]);
  if (owner == Role::follower) {
    ++(is_odd ? followers_odd_ : even_);
    return true;
  }
  // The follower gets an even cell just by following up.
  if (is_odd) ++leaders_odd_;
  return is_odd;
}

/// The leader is the first to run out of safe moves, and each odd threat turns that round. A seat
/// that has run out can give up an odd threat of its own, which passes the turn.
std::optional<Role> Zugzwang::winner() const {
  const int spare = followers_odd_ - leaders_odd_;
  if (spare < 0 || (spare == 0 && shared_odd_ % 2 == 1)) return Role::leader;
  if (spare > 1 || shared_odd_ + even_ > 0) return Role::follower;
  return std::nullopt;
}

int Zugzwang::value(int percent_filled) const {
  const std::optional<Role> role = winner();
  if (!role) return value_;
  const int prospect = weights_.of(*role).zugzwang.at(percent_filled);
  return role == Role::leader ? value_ + prospect : value_ - prospect;
}

}  // namespace connectn::engine
