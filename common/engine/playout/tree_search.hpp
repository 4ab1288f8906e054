#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "common/engine/lookahead/line_counts.hpp"
#include "common/engine/playout/playout_board.hpp"
#include "common/engine/search/effort.hpp"
#include "common/engine/search/seeded_random.hpp"

namespace connectn::engine {

/// A Monte Carlo tree search with proven wins and losses. It judges a move both by its playouts,
/// which see who runs out of safe moves, and by the minimax of the evaluation over the tree, which
/// sees who is building more (Lanctot and others, "implicit minimax backups", 2014).
class TreeSearch {
 public:
  /// On a larger board too few playouts fit in a move's time.
  static constexpr bool suits(const Shape& shape) { return shape.cells() <= 256; }

  /// The seat must have no win in 1. The tree stays within `memory_bytes`.
  TreeSearch(const Board& board, Seat seat, SeededRandom& random, std::size_t memory_bytes);
  TreeSearch(const TreeSearch&) = delete;
  TreeSearch& operator=(const TreeSearch&) = delete;

  /// Goes on until it is decided or the effort runs out, and can be called again.
  void think(Effort& effort);

  /// Takes another search's word that the column loses.
  void rule_out(int column);

  /// Whether the best column is proven to win, or every column is proven to lose.
  bool decided() const { return nodes_.front().proof != Proof::none; }
  bool has_proven_win() const { return nodes_.front().proof == Proof::loss; }
  int best() const;
  std::uint32_t playouts() const { return nodes_.front().visits; }

 private:
  enum class Proof : std::uint8_t { loss, none, win };

  /// A node's points, estimate and proof are for the seat whose move led to the node.
  struct Node {
    std::uint32_t visits = 0;
    std::uint32_t half_points = 0;
    /// The chance of winning, by the evaluation.
    float estimate = 0;
    std::uint32_t first_child = 0;
    std::uint16_t child_count = 0;
    std::int16_t column = 0;
    Proof proof = Proof::none;
  };

  std::span<const Node> children(const Node& node) const;
  std::uint32_t visit(Node& node);
  bool deserves_children(const Node& node) const;
  void add_children(Node& node);
  Node& most_promising_child(const Node& node);
  void update_from_children(Node& node) const;

  LineIndex index_;
  PlayoutBoard root_;
  /// The position that the present visit has reached, and the columns that led to its leaf.
  PlayoutBoard board_;
  std::vector<int> path_;
  /// At the root, except while children are evaluated.
  LineCounts counts_;
  SeededRandom* random_;
  /// Never grows beyond its first capacity, so references to nodes stay good.
  std::vector<Node> nodes_;
  std::uint64_t work_per_visit_;
};

}  // namespace connectn::engine
