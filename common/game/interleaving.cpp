#include "common/game/interleaving.hpp"

#include <algorithm>
#include <cstddef>
#include <random>
#include <unordered_set>
#include <utility>

#include "common/game/board.hpp"

namespace connectn {
namespace {

/// A depth-first search that takes the pieces off the stacks' tops, with the seats in turn.
class Unstacking {
 public:
  explicit Unstacking(const Stacks& stacks) {
    std::mt19937_64 random(stacks.size());
    for (const std::vector<Seat>& stack : stacks) {
      std::vector<Piece>& column = columns_.emplace_back();
      for (const Seat seat : stack) {
        const bool repeats = !column.empty() && column.back().seat == seat;
        const int below = column.empty() ? 0 : column.back().urgency;
        column.push_back({seat, below + (repeats ? 4 : 1), random()});
        ++pieces_;
      }
    }
  }

  /// The columns in the order in which their pieces came off. Nothing if there is no such order,
  /// or if `work_left` falls below zero.
  std::optional<std::vector<int>> run(Seat first_off, std::int64_t& work_left) {
    std::vector<std::pair<int, Piece>> taken;
    while (taken.size() < pieces_) {
      work_left -= std::ssize(columns_);
      if (work_left < 0) return std::nullopt;
      if (const auto column = next_column(mover_at(static_cast<int>(taken.size()), first_off))) {
        taken.emplace_back(static_cast<int>(*column), columns_[*column].back());
        columns_[*column].pop_back();
        hash_ ^= taken.back().second.hash;
        continue;
      }
      if (taken.empty()) return std::nullopt;
      dead_ends_.insert(hash_);
      const auto& [column, piece] = taken.back();
      columns_[static_cast<std::size_t>(column)].push_back(piece);
      hash_ ^= piece.hash;
      taken.pop_back();
    }
    std::vector<int> order(taken.size());
    std::ranges::transform(taken, order.begin(), &std::pair<int, Piece>::first);
    return order;
  }

 private:
  struct Piece {
    Seat seat;
    /// Two pieces of one seat on top of each other need a move elsewhere between them, so a column
    /// with many such pairs must not be left for last.
    int urgency;
    std::uint64_t hash;
  };

  std::optional<std::size_t> next_column(Seat seat) const {
    std::optional<std::size_t> best;
    for (std::size_t column = 0; column < columns_.size(); ++column) {
      if (columns_[column].empty()) continue;
      const Piece& top = columns_[column].back();
      if (top.seat != seat || (best && top.urgency <= columns_[*best].back().urgency)) continue;
      if (!dead_ends_.contains(hash_ ^ top.hash)) best = column;
    }
    return best;
  }

  std::vector<std::vector<Piece>> columns_;
  std::size_t pieces_ = 0;
  /// Of the pieces that have come off.
  std::uint64_t hash_ = 0;
  std::unordered_set<std::uint64_t> dead_ends_;
};

}  // namespace

/// A search is quick to find an obstacle near the end at which it starts, and slow to find one near
/// the other. So it is run from the top and from the bottom in turn, with more work each time.
std::optional<std::vector<int>> Interleaver::order_of(const Stacks& stacks, Seat first) {
  Stacks upside_down = stacks;
  int pieces = 0;
  for (std::vector<Seat>& stack : upside_down) {
    std::ranges::reverse(stack);
    pieces += static_cast<int>(stack.size());
  }
  for (std::int64_t turn = 2 * std::ssize(stacks) * (pieces + 1); work_left_ > 0; turn *= 4) {
    for (const bool from_top : {true, false}) {
      const std::int64_t allowed = std::min(turn, work_left_);
      std::int64_t left = allowed;
      auto order = from_top ? Unstacking(stacks).run(mover_at(pieces + 1, first), left)
                            : Unstacking(upside_down).run(first, left);
      work_left_ -= allowed - left;
      if (order && from_top) std::ranges::reverse(*order);
      if (order || left >= 0) return order;
    }
  }
  gave_up_ = true;
  return std::nullopt;
}

}  // namespace connectn
