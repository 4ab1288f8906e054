#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "common/engine/network/column_bits.hpp"

namespace connectn::engine {

/// What the network is told about each column of a game with N = 4. A plane is a set of empty
/// cells, such as a side's threats, and gives a bit for each of a column's 8 lowest.
///
/// The loops over columns have a fixed length and no branches, so that compilers vectorise them.
class Features {
 public:
  static constexpr std::size_t planes_per_side = 13;
  /// The last two are the empty cells, and the column's `surroundings`.
  static constexpr std::size_t planes = 2 * planes_per_side + 2;
  static constexpr std::size_t bits = 8;

  explicit Features(const ColumnBits& position) {
    const Cells& empty = position.empty();
    for (std::size_t column = 0; column < position.columns(); ++column) {
      const int cells = std::bit_width(empty[margin + column]);
      lift_[column] = static_cast<Word>(0x10000 >> cells);
      parity_[column] = static_cast<std::uint8_t>(cells % 2);
      planes_[planes - 1][column] = surroundings(position, column, cells);
    }
    const std::array threats{threats_of(position.pieces(0), empty),
                             threats_of(position.pieces(1), empty)};
    Areas areas;
    for (std::size_t column = 0; column < columns; ++column) {
      const std::size_t at = margin + column;
      const Word reachable = empty[at] & ~out_of_reach(threats[0][column], threats[1][column]);
      // Whoever blocks a threat leaves the cell above it to the threat's owner.
      areas.room[0][at] = position.pieces(0)[at] | (reachable & ~above(threats[1][column]));
      areas.room[1][at] = position.pieces(1)[at] | (reachable & ~above(threats[0][column]));
      areas.playable[at] = empty[at] & ~above(empty[at]);
      areas.low[at] = empty[at] & ~above(above(above(empty[at])));
      areas.under_threats[at] = empty[at] & ~and_all_above(threats[0][column] | threats[1][column]);
      planes_[planes - 2][column] = lowest(empty[at], column);
    }
    for (std::size_t side = 0; side < 2; ++side) add_side(side, position.pieces(side), areas);
  }

  bool is_open(std::size_t column) const { return lift_[column] != 0; }
  /// Whether the column has an odd number of empty cells, which tells its odd rows from its even.
  std::size_t parity(std::size_t column) const { return parity_[column]; }
  std::size_t at(std::size_t plane, std::size_t column) const { return planes_[plane][column]; }

 private:
  using Word = ColumnBits::Word;
  using Cells = ColumnBits::Cells;
  static constexpr std::size_t columns = ColumnBits::most_columns;
  static constexpr std::size_t margin = ColumnBits::margin;
  using Plane = std::array<Word, columns>;

  struct Areas {
    /// Each side's pieces, and the cells that it may yet get.
    std::array<Cells, 2> room{};
    Cells playable{};
    /// The three lowest empty cells of each column.
    Cells low{};
    /// The empty cells with no threat in or below them.
    Cells under_threats{};
  };

  static constexpr Word odd_rows = 0xaaaa;
  static constexpr Word even_rows = 0x5555;

  /// The three other cells of a line through each cell of a column. The line begins `Start`
  /// columns to the right, and drops by `Slope` rows with each column.
  template <int Slope, int Start>
  struct Line {
    static std::array<Word, 3> others(const Cells& cells, std::size_t column) {
      return {word<0>(cells[index<0>(column)]), word<1>(cells[index<1>(column)]),
              word<2>(cells[index<2>(column)])};
    }

    static std::array<Word, 3> others(Word rows) {
      return {word<0>(rows), word<1>(rows), word<2>(rows)};
    }

    template <int Other>
    static constexpr int distance = Start + Other < 0 ? Start + Other : Start + Other + 1;

    template <int Other>
    static std::size_t index(std::size_t column) {
      return column + static_cast<std::size_t>(int{margin} + distance<Other>);
    }

    template <int Other>
    static Word word(Word cells) {
      constexpr int drop = Slope * distance<Other>;
      return static_cast<Word>(cells >> std::max(drop, 0) << std::max(-drop, 0));
    }
  };

  template <int... Slopes>
  [[gnu::always_inline]] static void for_lines(const auto& visit) {
    ((visit(Line<Slopes, -3>{}), visit(Line<Slopes, -2>{}), visit(Line<Slopes, -1>{}),
      visit(Line<Slopes, 0>{})),
     ...);
  }

  static Word above(Word cells) { return cells / 2; }
  static Word all(std::array<Word, 3> words) { return words[0] & words[1] & words[2]; }
  static Word any(std::array<Word, 3> words) { return words[0] | words[1] | words[2]; }

  static Word all_in_either(std::array<Word, 3> some, std::array<Word, 3> more) {
    return (some[0] | more[0]) & (some[1] | more[1]) & (some[2] | more[2]);
  }

  static Plane threats_of(const Cells& pieces, const Cells& empty) {
    Plane threats;
    for (std::size_t column = 0; column < columns; ++column) {
      Word cells = 0;
      for_lines<-1, 0, 1>([&](auto line) { cells |= all(line.others(pieces, column)); });
      threats[column] = cells & empty[margin + column];
    }
    return threats;
  }

  static Word and_all_above(Word cells) {
    for (const unsigned rows : {1U, 2U, 4U, 8U}) cells = static_cast<Word>(cells | (cells >> rows));
    return cells;
  }

  /// No piece is ever played above a threat of both sides, or above two of one side in a row.
  static Word out_of_reach(Word leaders, Word followers) {
    const Word stacked = (leaders & above(leaders)) | (followers & above(followers));
    return and_all_above(above((leaders & followers) | stacked));
  }

  /// Who has the top piece, or the top two, if there is room for four; and how far the edge is.
  static Word surroundings(const ColumnBits& position, std::size_t column, int empty_cells) {
    const std::size_t from_edge = std::min(column, position.columns() - 1 - column);
    unsigned flags = (1U << std::min<std::size_t>(from_edge, 4)) - 1;
    for (std::size_t side = 0; side < 2; ++side) {
      const unsigned top = unsigned{position.pieces(side)[margin + column]} >> empty_cells;
      flags = 4 * flags + (top & (empty_cells >= 3 ? 1U : 0U)) +
              (top & (2 * top) & (empty_cells >= 2 ? 2U : 0U));
    }
    return static_cast<Word>(flags);
  }

  void add_side(std::size_t side, const Cells& pieces, const Areas& areas) {
    const Word own_rows = side == 0 ? odd_rows : even_rows;
    const Cells& room = areas.room[side];
    // A compiler can tell that a local array overlaps none of the inputs.
    std::array<Plane, planes_per_side> found;
    for (std::size_t column = 0; column < columns; ++column) {
      // Each is the cells in a line that lacks so many pieces: in two such lines, or in one whose
      // other gaps lie as the name says.
      Word one = 0;
      Word two_twice = 0;
      Word two_in_own_rows = 0;
      Word two_in_others_rows = 0;
      Word two_playable = 0;
      Word two_low = 0;
      Word two_under_threats = 0;
      Word three = 0;
      Word three_twice = 0;
      Word three_low = 0;
      Word any_number = 0;
      Word any_in_own_rows = 0;
      Word any_in_own_rows_under_threats = 0;
      for_lines<-1, 0, 1>([&](auto line) {
        const std::array<Word, 3> own = line.others(pieces, column);
        const Word open = all(line.others(room, column));
        const Word odd_count = own[0] ^ own[1] ^ own[2];
        const Word lacks_one = all(own);
        const Word lacks_two = open & ~odd_count & any(own);
        const Word lacks_three = open & odd_count & ~lacks_one;
        const Word in_own_rows = all_in_either(own, line.others(own_rows));
        const Word playable = any(line.others(areas.playable, column));
        const Word low = all_in_either(own, line.others(areas.low, column));
        const Word under_threats = all_in_either(own, line.others(areas.under_threats, column));
        one |= lacks_one;
        two_twice |= (two_in_own_rows | two_in_others_rows) & lacks_two;
        two_in_own_rows |= lacks_two & in_own_rows;
        two_in_others_rows |= lacks_two & ~in_own_rows;
        two_playable |= lacks_two & playable;
        two_low |= lacks_two & low;
        two_under_threats |= lacks_two & under_threats;
        three_twice |= three & lacks_three;
        three |= lacks_three;
        three_low |= lacks_three & low;
        any_number |= open;
        any_in_own_rows |= open & in_own_rows;
        any_in_own_rows_under_threats |= open & in_own_rows & under_threats;
      });
      const Word free = room[margin + column] & ~pieces[margin + column];
      found[0][column] = lowest(free & one, column);
      found[1][column] = lowest(free & two_twice, column);
      found[2][column] = lowest(free & two_in_own_rows, column);
      found[3][column] = lowest(free & two_in_others_rows, column);
      found[4][column] = lowest(free & two_playable, column);
      found[5][column] = lowest(free & two_low, column);
      found[6][column] = lowest(free & two_under_threats, column);
      found[7][column] = lowest(free & three, column);
      found[8][column] = lowest(free & three_twice, column);
      found[9][column] = lowest(free & three_low, column);
      found[10][column] = lowest(free & any_number, column);
      found[11][column] = lowest(free & any_in_own_rows, column);
      found[12][column] = lowest(free & any_in_own_rows_under_threats, column);
    }
    std::ranges::copy(found, &planes_[side * planes_per_side]);
  }

  /// The bits of the column's 8 lowest empty cells.
  Word lowest(Word cells, std::size_t column) const {
    return static_cast<Word>(unsigned{cells} * lift_[column]) / 256;
  }

  std::array<Plane, planes> planes_;
  /// The factor that moves a column's lowest empty cell to the highest bit; 0 if it has none.
  Plane lift_{};
  std::array<std::uint8_t, columns> parity_{};
};

}  // namespace connectn::engine
