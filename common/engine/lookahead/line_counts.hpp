#pragma once

#include <cstdint>
#include <vector>

#include "common/game/board.hpp"

namespace connectn::engine {

/// A position on a board of any size, kept so that it can be judged quickly. It counts each
/// seat's pieces in every line (N cells in a row) and lists the threats: the empty cells that
/// would complete one. A move and its undoing each cost O(N).
class LineCounts {
 public:
  /// What the threats that can be played right now mean for the seat to move.
  struct Urgency {
    static constexpr int none = -1;
    int winning_column = none;
    int column_to_block = none;
    bool too_many_to_block = false;
  };

  LineCounts(const Board& board, Seat to_move);

  /// The column must be open.
  void play(int column);
  void undo();

  const Shape& shape() const { return shape_; }
  int ply() const { return ply_; }
  std::uint64_t hash() const { return hash_; }
  bool is_open(int column) const { return height(column) < shape_.rows; }
  /// Every line holds pieces of both seats. That is so on a full board, too.
  bool is_drawn() const { return unspoilt_lines_ == 0; }

  Urgency urgency() const;
  bool wins(int column) const;
  /// Whether playing there lets the other seat win on top of it.
  bool opens_threat(int column) const;

  /// How good the position looks for the seat to move. A useful threat is worth about 200.
  int evaluate() const;
  /// A cheap guess at how much a move gains, for choosing which to try first.
  int move_score(int column) const;

 private:
  using Pieces = PerSeat<std::uint16_t>;

  struct Square {
    bool filled = false;
    PerSeat<bool> threat;
  };

  struct Threat {
    Cell cell;
    Seat seat;
  };

  /// What `undo` restores.
  struct Step {
    int column;
    std::size_t threats;
    std::int64_t balance;
    int unspoilt_lines;
  };

  int height(int column) const { return heights_[static_cast<std::size_t>(column)]; }
  std::size_t index(Cell cell) const;
  void for_each_line(Cell cell, auto visit) const;
  void place(Cell cell, Seat seat);
  void note_threat(Cell line_start, Cell step, Seat seat);
  int worth_of(const Threat& threat) const;
  int gain(Pieces pieces, Seat seat) const;

  Shape shape_;
  Seat to_move_;
  int ply_;
  std::uint64_t hash_ = 0;
  /// The lines' worth to X, less their worth to O.
  std::int64_t balance_ = 0;
  int unspoilt_lines_ = 0;
  /// By the number of pieces that one seat alone has in a line.
  std::vector<int> line_worths_;
  std::vector<int> heights_;
  std::vector<Square> squares_;
  /// By direction, then by first cell.
  std::vector<Pieces> lines_;
  /// In order of creation. Those whose cell has been filled stay, and are skipped.
  std::vector<Threat> threats_;
  std::vector<Step> steps_;
};

}  // namespace connectn::engine
