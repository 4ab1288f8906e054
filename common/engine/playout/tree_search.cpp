#include "common/engine/playout/tree_search.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <optional>
#include <tuple>

#include "common/engine/playout/playout.hpp"

namespace connectn::engine {
namespace {

// These three were chosen by matches on 7 x 9, 9 x 11 and 12 x 12.
constexpr float exploration = 0.25F;
/// The evaluation's share in a node's value. The playouts have the rest.
constexpr float weight_of_estimate = 0.6F;
/// Twice the evaluation's own scale, as it is too sure of itself in a zugzwang.
constexpr float points_per_log_odds = 200;

/// About as long as one of the solver's nodes.
constexpr int plies_per_unit_of_work = 5;

/// A block if one is needed; else the columns that do not let the other seat win on top.
std::vector<int> sensible_columns(const PlayoutBoard& board) {
  const Seat rival = other(board.to_move());
  if (const auto block = board.winning_column(rival)) return {*block};
  std::vector<int> columns(board.open_columns().begin(), board.open_columns().end());
  std::erase_if(columns, [&](int column) { return board.wins_above(column, 1, rival); });
  if (columns.empty()) columns.push_back(board.open_columns().front());
  return columns;
}

}  // namespace

TreeSearch::TreeSearch(const Board& board, Seat seat, SeededRandom& random,
                       std::size_t memory_bytes)
    : index_(board.shape()),
      root_(index_, board, seat),
      board_(root_),
      counts_(board, seat),
      random_(&random),
      work_per_visit_(static_cast<std::uint64_t>(1 + (board.shape().cells() - board.ply()) /
                                                         plies_per_unit_of_work)) {
  assert(!root_.winning_column(seat));
  nodes_.reserve(std::max(memory_bytes / sizeof(Node), 1 + root_.open_columns().size()));
  add_children(nodes_.emplace_back());
}

void TreeSearch::think(Effort& effort) {
  while (!decided() && effort.spend(work_per_visit_)) {
    board_ = root_;
    path_.clear();
    visit(nodes_.front());
  }
}

void TreeSearch::rule_out(int column) {
  Node& root = nodes_.front();
  for (Node& child : std::span(nodes_).subspan(root.first_child, root.child_count)) {
    if (child.column == column) child.proof = Proof::loss;
  }
  update_from_children(root);
}

int TreeSearch::best() const {
  const auto rank = [](const Node& child) {
    return std::tuple(child.proof, child.visits, child.estimate);
  };
  return std::ranges::max(children(nodes_.front()), {}, rank).column;
}

std::span<const TreeSearch::Node> TreeSearch::children(const Node& node) const {
  return std::span(nodes_).subspan(node.first_child, node.child_count);
}

/// Goes down to a leaf, plays the game out, and returns the half points that this gave the node.
std::uint32_t TreeSearch::visit(Node& node) {
  const Seat to_move = board_.to_move();
  std::uint32_t half_points = 0;
  if (board_.winning_column(to_move)) {
    node.proof = Proof::loss;
  } else if (node.child_count == 0 && !deserves_children(node)) {
    const std::optional<Seat> winner = play_out(board_, *random_);
    if (winner != to_move) half_points = winner ? 2 : 1;
  } else {
    if (node.child_count == 0) add_children(node);
    Node& child = most_promising_child(node);
    board_.play(child.column);
    path_.push_back(child.column);
    half_points = 2 - visit(child);
    update_from_children(node);
  }
  ++node.visits;
  node.half_points += half_points;
  return half_points;
}

/// A leaf needs 4 visits, and twice as many with each fifth of the memory that is used. That makes
/// the memory last through a long think.
bool TreeSearch::deserves_children(const Node& node) const {
  const std::size_t columns = board_.open_columns().size();
  if (columns == 0 || nodes_.size() + columns > nodes_.capacity()) return false;
  return node.visits >= 4U << (5 * nodes_.size() / nodes_.capacity());
}

void TreeSearch::add_children(Node& node) {
  node.first_child = static_cast<std::uint32_t>(nodes_.size());
  for (const int column : path_) counts_.play(column);
  for (const int column : sensible_columns(board_)) {
    counts_.play(column);
    const float rivals_log_odds = static_cast<float>(counts_.evaluate()) / points_per_log_odds;
    counts_.undo();
    nodes_.push_back({.estimate = 1 / (1 + std::exp(rivals_log_odds)),
                      .column = static_cast<std::int16_t>(column)});
    ++node.child_count;
  }
  for (std::size_t ply = 0; ply < path_.size(); ++ply) counts_.undo();
}

/// The child with the highest upper confidence bound. Each child begins with one drawn playout.
TreeSearch::Node& TreeSearch::most_promising_child(const Node& node) {
  const float spread = exploration * std::sqrt(std::log(static_cast<float>(node.visits + 2)));
  Node* best = &nodes_[node.first_child];
  float best_bound = -1;
  for (Node& child : std::span(best, node.child_count)) {
    if (child.proof == Proof::loss) continue;
    const auto visits = static_cast<float>(child.visits + 1);
    const float mean = static_cast<float>(child.half_points + 1) / (2 * visits);
    const float bound = (1 - weight_of_estimate) * mean + weight_of_estimate * child.estimate +
                        spread / std::sqrt(visits);
    if (bound > best_bound) {
      best = &child;
      best_bound = bound;
    }
  }
  return *best;
}

void TreeSearch::update_from_children(Node& node) const {
  Proof best_proof = Proof::loss;
  float best_estimate = 0;
  for (const Node& child : children(node)) {
    best_proof = std::max(best_proof, child.proof);
    if (child.proof != Proof::loss) best_estimate = std::max(best_estimate, child.estimate);
  }
  node.estimate = 1 - best_estimate;
  if (best_proof == Proof::win) node.proof = Proof::loss;
  if (best_proof == Proof::loss) node.proof = Proof::win;
}

}  // namespace connectn::engine
