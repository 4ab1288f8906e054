#pragma once

#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>

#include "common/game/board.hpp"

namespace connectn::engine {

/// A position as the network reads it: sets of cells, with a word for each column, so that vector
/// instructions handle all columns at once. Bit 0 is the top row, as zugzwang counts from there.
///
/// Side 0 is the leader and side 1 the follower, who would fill the last cell.
class ColumnBits {
 public:
  using Word = std::uint16_t;
  static constexpr int most_rows = 14;
  static constexpr std::size_t most_columns = 16;
  /// The columns without cells on either side, which let a line of four run off the board.
  static constexpr std::size_t margin = 3;
  using Cells = std::array<Word, margin + most_columns + margin>;

  ColumnBits(const Board& board, Seat to_move)
      : columns_(static_cast<std::size_t>(board.shape().cols)),
        mover_(static_cast<std::size_t>(board.shape().cells() - board.ply()) % 2) {
    assert(board.shape().rows <= most_rows && columns_ <= most_columns);
    for (int column = 0; column < board.shape().cols; ++column) {
      empty_[index(column)] = static_cast<Word>((1U << board.shape().rows) - 1);
      for (int row = 0; row < board.height(column); ++row) {
        place(column, board.at({row, column}) == to_move ? mover_ : 1 - mover_);
      }
    }
  }

  std::size_t columns() const { return columns_; }
  std::size_t mover() const { return mover_; }
  const Cells& empty() const { return empty_; }
  const Cells& pieces(std::size_t side) const { return pieces_[side]; }

  void play(int column) {
    place(column, mover_);
    mover_ = 1 - mover_;
  }

  void undo(int column) {
    mover_ = 1 - mover_;
    Word& empty = empty_[index(column)];
    const auto cell = static_cast<Word>(empty + 1);
    pieces_[mover_][index(column)] ^= cell;
    empty |= cell;
  }

 private:
  static std::size_t index(int column) { return margin + static_cast<std::size_t>(column); }

  void place(int column, std::size_t side) {
    Word& empty = empty_[index(column)];
    empty /= 2;
    pieces_[side][index(column)] |= static_cast<Word>(empty + 1);
  }

  std::size_t columns_;
  std::size_t mover_;
  Cells empty_{};
  std::array<Cells, 2> pieces_{};
};

}  // namespace connectn::engine
