#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "common/engine/lookahead/line_counts.hpp"
#include "common/engine/lookahead/network_guide.hpp"
#include "common/engine/search/effort.hpp"

namespace connectn::engine {

/// An alpha-beta search to a given depth, on a board of any size, that judges the positions at
/// its horizon by their lines and threats. It serves one position, and remembers what it has
/// seen, so that each depth speeds up the next.
///
/// A value is for the seat to move. A win is `won` less the pieces on the board once it is made,
/// and is always proven, though a quicker one may lie beyond the horizon.
class Lookahead {
 public:
  static constexpr int won = 1'000'000'000;
  static constexpr int deepest = 100;

  /// `selective` looks less far into unpromising moves and so further into the rest;
  /// `every_move` is sure to find any win within its depth.
  enum class Breadth : std::uint8_t { every_move, selective };

  static constexpr bool is_loss(int value) { return value < -won / 2; }
  static constexpr bool is_decisive(int value) { return is_loss(value) || is_loss(-value); }

  /// A network, if one is given, judges the horizon in place of the lines and threats.
  Lookahead(const Board& board, Seat to_move, Breadth breadth, std::size_t memory_bytes,
            const Network* network = nullptr);

  const LineCounts& position() const { return position_; }

  /// The value of playing an open column, looking `depth` plies ahead with that move included.
  /// A value at or below `floor` only says that the column is no better. Nothing if the effort
  /// ran out.
  std::optional<int> value_of(int column, int depth, Effort& effort, int floor = -won);

  /// Whether an open column is proven to lose within `depth` plies. Nothing if the effort ran out.
  std::optional<bool> loses(int column, int depth, Effort& effort);

  /// Whether, after this move, neither seat has room for a line any more.
  bool leaves_no_line(int column);

 private:
  enum class Bound : std::uint8_t { at_least, at_most, exact };

  struct TableEntry {
    std::uint64_t hash = 0;
    int value = 0;
    std::int16_t column = -1;
    std::int8_t depth = 0;
    Bound bound = Bound::exact;
  };

  struct Candidate {
    int move_score;
    int column;
  };

  int evaluate();
  int search(int depth, int alpha, int beta);
  int search_columns(int depth, int alpha, int beta);
  int search_later_column(int column, int rank, int depth, int alpha, int beta);
  int after(int column, int depth, int alpha, int beta);
  void note_cutoff(std::span<const Candidate> tried, int depth);
  std::span<const Candidate> rank_columns(int depth, int table_move);

  LineCounts position_;
  std::optional<NetworkGuide> guide_;
  Breadth breadth_;
  std::uint64_t work_per_node_;
  std::vector<TableEntry> table_;
  /// One list for each remaining depth, so that searching allocates nothing.
  std::vector<std::vector<Candidate>> candidates_;
  Effort* effort_ = nullptr;
};

}  // namespace connectn::engine
