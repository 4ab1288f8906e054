#pragma once

#include <cstdint>
#include <vector>

#include "common/engine/lookahead/board_lines.hpp"
#include "common/engine/lookahead/line_states.hpp"
#include "common/engine/lookahead/weights.hpp"
#include "common/engine/lookahead/zugzwang.hpp"
#include "common/game/board.hpp"

namespace connectn::engine {

/// A position on a board of any size, kept so that it can be judged quickly. It counts what every
/// line (N cells in a row) still lacks, and lists the threats: the empty cells that would complete
/// one. A move and its undoing each cost O(N). It takes 10 bytes for each cell, whatever N is.
class LineCounts {
 public:
  /// What the threats that can be played right now mean for the seat to move.
  struct Urgency {
    static constexpr int none = -1;
    int winning_column = none;
    int column_to_block = none;
    bool too_many_to_block = false;
  };

  LineCounts(const Board& board, Seat to_move, const Weights& weights = tuned_weights);

  /// The column must be open.
  void play(int column);
  void undo();

  const Shape& shape() const { return shape_; }
  int ply() const { return ply_; }
  std::uint64_t hash() const { return hash_; }
  int height(int column) const { return columns_[static_cast<std::size_t>(column)].height; }
  bool is_open(int column) const { return height(column) < shape_.rows; }
  /// Every line holds pieces of both seats. That is so on a full board, too.
  bool is_drawn() const { return unspoilt_lines_ == 0; }

  Urgency urgency() const;
  bool wins(int column) const { return is_threat({height(column), column}, to_move_); }
  /// Whether playing there lets the other seat win on top of it.
  bool opens_threat(int column) const {
    return is_threat({height(column) + 1, column}, other(to_move_));
  }

  /// How good the position looks for the seat to move, in hundredths of the log-odds of winning.
  /// A useful threat is worth about 200.
  int evaluate() const;
  /// A cheap guess at how much a move gains, for choosing which to try first.
  int move_score(int column) const;

 private:
  using Line = BoardLines::Line;

  struct Column {
    int height = 0;
    int highest_threat = 0;
  };

  struct Threat {
    Cell cell;
    Role owner;
    int earlier_highest;
  };

  /// What `undo` restores.
  struct Step {
    int column;
    std::size_t threats;
    std::size_t saved_states;
    LineTotals totals;
    int unspoilt_lines;
  };

  /// Each column has a spare cell on top, which is never a threat.
  std::size_t index(Cell cell) const {
    const int offset = cell.column * (shape_.rows + 1) + cell.row;
    return static_cast<std::size_t>(offset);
  }
  bool is_threat(Cell cell, Role owner) const {
    return (threatened_[index(cell)] & threat_of(owner)) != 0;
  }
  void add_lines();
  void place(Cell cell, Role role);
  /// The empty cell of a line that lacks one piece.
  Cell gap_in(Line line) const;
  void note_threat(Cell cell, Role owner);

  Shape shape_;
  const Weights* weights_;
  BoardLines lines_;
  LineStates states_;
  Role to_move_;
  int ply_;
  std::uint64_t hash_ = 0;
  /// Of all lines, each times its weight. The balance is counted from that of the empty board.
  LineTotals totals_;
  int unspoilt_lines_ = 0;
  std::vector<Column> columns_;
  /// By the line's id.
  std::vector<LineStates::State> line_states_;
  /// A stack, of which `saved_states_` entries are in use: for each move that can be undone, the
  /// state that each line through its cell had before.
  std::vector<LineStates::State> earlier_states_;
  std::size_t saved_states_ = 0;
  std::vector<std::uint8_t> filled_;
  std::vector<Threatened> threatened_;
  /// In order of creation. Those whose cell has been filled stay, and are skipped.
  std::vector<Threat> threats_;
  std::vector<Step> steps_;
};

}  // namespace connectn::engine
