#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "common/engine/playout/playout_board.hpp"
#include "common/engine/search/seeded_random.hpp"
#include "common/engine/search/stop.hpp"

namespace connectn::test {

/// A plain Monte Carlo tree search, as a yardstick for level 5: UCT with proven wins and losses,
/// and playouts that take a win, block a threat, and are otherwise random.
class MonteCarlo {
 public:
  MonteCarlo(const Board& board, Seat seat, std::uint64_t seed)
      : index_(board.shape()), root_(index_, board, seat), board_(root_), random_(seed) {}
  MonteCarlo(const MonteCarlo&) = delete;
  MonteCarlo& operator=(const MonteCarlo&) = delete;

  int choose(const engine::ShouldStop& should_stop) {
    if (const auto win = root_.winning_column(root_.to_move())) return *win;
    nodes_.assign(1, {});
    expand(0);
    while (is_undecided() && nodes_.size() < most_nodes) {
      board_ = root_;
      visit(0);
      if (nodes_[0].visits % visits_between_polls == 0 && should_stop()) break;
    }
    return std::ranges::max(children(0), {},
                            [](const Node& child) { return std::pair(child.proof, child.visits); })
        .column;
  }

  std::uint32_t playouts() const { return nodes_.empty() ? 0 : nodes_[0].visits; }

 private:
  static constexpr float exploration = 0.7F;
  static constexpr std::uint32_t visits_between_polls = 64;
  static constexpr std::size_t most_nodes = 20'000'000;

  enum class Proof : std::uint8_t { loss, none, win };

  /// Its points and its proof are for the seat whose move led to it.
  struct Node {
    std::uint32_t visits = 0;
    std::uint32_t half_points = 0;
    std::uint32_t first_child = 0;
    std::uint16_t child_count = 0;
    std::int16_t column = 0;
    Proof proof = Proof::none;
  };

  bool is_undecided() const { return nodes_[0].proof == Proof::none && nodes_[0].child_count > 1; }

  std::span<Node> children(std::size_t node) {
    return std::span(nodes_).subspan(nodes_[node].first_child, nodes_[node].child_count);
  }

  /// Goes down to a new node, plays the game out, and returns what that gave this node.
  std::uint32_t visit(std::size_t node) {
    std::uint32_t half_points = 0;
    if (board_.winning_column(board_.to_move())) {
      nodes_[node].proof = Proof::loss;
    } else if (board_.open_columns().empty() || (node != 0 && nodes_[node].visits == 0)) {
      half_points = play_out();
    } else {
      if (nodes_[node].child_count == 0) expand(node);
      const std::size_t child = select(node);
      board_.play(nodes_[child].column);
      half_points = 2 - visit(child);
      if (nodes_[child].proof != Proof::none) update_proof(node);
    }
    ++nodes_[node].visits;
    nodes_[node].half_points += half_points;
    return half_points;
  }

  void expand(std::size_t node) {
    const std::size_t first = nodes_.size();
    const auto block = board_.winning_column(other(board_.to_move()));
    for (const int column : block ? std::span(&*block, 1) : board_.open_columns()) {
      nodes_.push_back({.column = static_cast<std::int16_t>(column)});
      const int place = random_.below(static_cast<int>(nodes_.size() - first));
      std::swap(nodes_.back(), nodes_[first + static_cast<std::size_t>(place)]);
    }
    nodes_[node].first_child = static_cast<std::uint32_t>(first);
    nodes_[node].child_count = static_cast<std::uint16_t>(nodes_.size() - first);
  }

  /// The child with the highest upper confidence bound, among those not proven to lose.
  std::size_t select(std::size_t node) const {
    const Node& parent = nodes_[node];
    const float spread = exploration * std::sqrt(std::log(static_cast<float>(parent.visits + 1)));
    std::size_t best = parent.first_child;
    float best_bound = -1;
    for (std::size_t at = best; at < parent.first_child + parent.child_count; ++at) {
      const Node& child = nodes_[at];
      if (child.visits == 0) return at;
      if (child.proof == Proof::loss) continue;
      const auto visits = static_cast<float>(child.visits);
      const float bound =
          (static_cast<float>(child.half_points) / 2 + spread * std::sqrt(visits)) / visits;
      if (bound > best_bound) {
        best = at;
        best_bound = bound;
      }
    }
    return best;
  }

  void update_proof(std::size_t node) {
    const Proof best_reply = std::ranges::max(children(node), {}, &Node::proof).proof;
    if (best_reply == Proof::win) nodes_[node].proof = Proof::loss;
    if (best_reply == Proof::loss) nodes_[node].proof = Proof::win;
  }

  std::uint32_t play_out() {
    const Seat moved = other(board_.to_move());
    while (!board_.open_columns().empty()) {
      const Seat seat = board_.to_move();
      if (board_.winning_column(seat)) return seat == moved ? 2 : 0;
      const auto block = board_.winning_column(other(seat));
      board_.play(block ? *block : random_column());
    }
    return 1;
  }

  int random_column() {
    const std::span<const int> open = board_.open_columns();
    return open[static_cast<std::size_t>(random_.below(static_cast<int>(open.size())))];
  }

  engine::LineIndex index_;
  engine::PlayoutBoard root_;
  engine::PlayoutBoard board_;
  engine::SeededRandom random_;
  std::vector<Node> nodes_;
};

}  // namespace connectn::test
