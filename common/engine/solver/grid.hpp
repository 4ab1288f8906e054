#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "common/engine/solver/word.hpp"
#include "common/game/board.hpp"

namespace connectn::engine {

/// Stands for N in a `Grid` that learns it at run time.
inline constexpr int any_n = 0;

/// How a board's cells map to the bits of a word, and the geometry of lines on it. Each column
/// takes rows + 1 bits, bottom first. The spare bit on top, its lid, keeps lines and carries
/// from running into the next column. For 3 rows and 4 columns:
///
///     3  7 11 15   lids
///     2  6 10 14
///     1  5  9 13
///     0  4  8 12
///
/// A line is named by its direction and its lowest bit, its start.
template <typename WordType, int FixedN>
class Grid {
 public:
  using Word = WordType;
  static constexpr std::size_t directions = 4;
  /// The other three directions are the ones that cross columns.
  static constexpr std::size_t upward = 3;

  explicit Grid(const Shape& shape)
      : rows_(shape.rows),
        cols_(shape.cols),
        cell_count_(shape.cells()),
        n_(std::min(shape.n, std::max(rows_, cols_) + 1)) {
    for (int column = 0; column < cols_; ++column) floor_ |= bit({0, column});
    lids_ = floor_ << rows_;
    cells_ = lids_ - floor_;
    for (int row = 0; row < rows_; row += 2) even_rows_ |= floor_ << row;
    // Where no line can cross the columns, such a step might be wider than the word. Repeating
    // the upward step in its place changes no answer.
    steps_ = {rows_ + 1, rows_ + 2, rows_, 1};
    if (cols_ < std::max(n_, 2)) steps_.fill(1);
  }

  int rows() const { return rows_; }
  int cols() const { return cols_; }
  int cell_count() const { return cell_count_; }
  int n() const { return FixedN == any_n ? n_ : FixedN; }
  int step(std::size_t direction) const { return steps_[direction]; }

  Word cells() const { return cells_; }
  Word lids() const { return lids_; }
  /// Rows 0, 2, 4 and so on.
  Word even_rows() const { return even_rows_; }
  Word bit(Cell cell) const { return Word{1} << (cell.column * (rows_ + 1) + cell.row); }
  Cell cell_at(int index) const { return {index % (rows_ + 1), index / (rows_ + 1)}; }

  /// The lowest free cell of each open column.
  Word playable(Word filled) const { return (filled + floor_) & cells_; }

  /// In each column, the cells under the lowest of `ceilings`; all of them if it has none.
  Word under(Word ceilings) const {
    ceilings |= lids_;
    return (ceilings - floor_) & ~ceilings;
  }

  /// Every cell of the columns whose top cell is in `tops`.
  Word columns_of(Word tops) const { return (tops << 1) - (tops >> (rows_ - 1)); }

  /// The starts of the lines that lie wholly within `area`.
  Word lines_within(Word area, std::size_t direction) const {
    const int step = steps_[direction];
    if constexpr (FixedN == 4) {
      const Word pairs = area & (area >> step);
      return pairs & (pairs >> (2 * step));
    } else {
      for (int length = 1; length < n(); ++length) area &= area >> step;
      return area;
    }
  }

  bool has_line(Word area) const {
    return (lines_within(area, 0) | lines_within(area, 1) | lines_within(area, 2) |
            lines_within(area, upward)) != 0;
  }

  /// The cells of `empty` that would complete a line of `pieces`.
  Word threats(Word pieces, Word empty) const {
    // Nothing lies on top of an empty cell, so a column can only be completed upward.
    Word stacked = ~Word{0};
    for (int length = 1; length < n(); ++length) stacked &= pieces << length;
    return empty &
           (stacked | gaps(pieces, steps_[0]) | gaps(pieces, steps_[1]) | gaps(pieces, steps_[2]));
  }

  /// A word that no other position shares: the mover's pieces, and a mark on top of each column.
  Word key(Word own, Word filled) const { return own + filled + floor_; }

  /// The key of the same position seen in a mirror.
  Word mirrored(Word key) const {
    Word column = (Word{1} << rows_ << 1) - 1;
    for (int distance = (cols_ - 1) * (rows_ + 1); distance > 0; distance -= 2 * (rows_ + 1)) {
      const Word difference = (key ^ (key >> distance)) & column;
      key ^= difference | (difference << distance);
      column <<= rows_ + 1;
    }
    return key;
  }

 private:
  /// The bits that have N - 1 of `pieces` next to them along a step, on either side or both.
  /// It may include `pieces` themselves and bits that are no cell.
  Word gaps(Word pieces, int step) const {
    if constexpr (FixedN == 4) {
      const Word one_before = pieces << step;
      const Word one_after = pieces >> step;
      const Word two_before = one_before & (one_before << step);
      const Word two_after = one_after & (one_after >> step);
      return (two_before & (one_after | (two_before << step))) |
             (two_after & (one_before | (two_after >> step)));
    } else {
      // Grows stretches a cell at a time: `whole` starts those with no gap, `starts` those with
      // at most one. Then each stretch is filled in from its start.
      Word whole = pieces;
      Word starts = ~Word{0};
      Word further = pieces;
      for (int length = 1; length < n(); ++length) {
        further >>= step;
        starts = (starts & further) | whole;
        whole &= further;
      }
      for (int length = 1; length < n(); ++length) starts |= starts << step;
      return starts;
    }
  }

  int rows_;
  int cols_;
  int cell_count_;
  int n_;
  std::array<int, directions> steps_{};
  Word floor_ = 0;
  Word lids_ = 0;
  Word cells_ = 0;
  Word even_rows_ = 0;
};

}  // namespace connectn::engine
