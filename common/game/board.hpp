#pragma once

#include <compare>
#include <cstdint>
#include <expected>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/game/seat.hpp"

namespace connectn {

/// The size of a board and the length of a winning line, all positive.
/// `n` may exceed both sides: such a game can only be tied.
struct Shape {
  int rows = 6;
  int cols = 7;
  int n = 4;

  constexpr int cells() const { return rows * cols; }
  auto operator<=>(const Shape&) const = default;
};

/// A place on the board. Rows and columns count from 0, and row 0 is the bottom row.
struct Cell {
  int row = 0;
  int column = 0;

  auto operator<=>(const Cell&) const = default;
};

enum class DropError : std::uint8_t { bad_column, column_full };

/// The rules: pieces fall to the lowest free cell, and N or more in a row win.
/// Whose turn it is, and stopping once somebody has won, are the caller's business.
class Board {
 public:
  static constexpr char empty_cell = '*';

  explicit Board(Shape shape = {});

  /// Drops a piece and judges it in O(N). A refused drop leaves the board as it was.
  [[nodiscard]] std::expected<Cell, DropError> drop(int column, Seat seat);

  /// Takes the last piece off again. The board must not be empty.
  void undo();

  const Shape& shape() const { return shape_; }
  int ply() const { return static_cast<int>(moves_.size()); }
  bool full() const { return ply() == shape_.cells(); }
  int height(int column) const { return heights_[static_cast<std::size_t>(column)]; }
  bool is_open(int column) const;
  std::optional<Seat> at(Cell cell) const;

  /// One row from left to right, as `X`, `O` and `*`.
  std::string_view row_text(int row) const;

  /// The columns played, oldest first.
  const std::vector<int>& moves() const { return moves_; }
  std::optional<Cell> last() const;

  /// The owner of the last piece, if that piece is part of a line.
  std::optional<Seat> winner() const { return winner_; }

  /// Every piece of every run of N or more through the last piece, sorted.
  std::vector<Cell> winning_cells() const;

  bool operator==(const Board&) const = default;

 private:
  bool contains(Cell cell) const;
  std::size_t index(Cell cell) const;
  void store_rows_up_to(int row);
  int matching_beyond(Cell from, Cell step, int most) const;
  void judge_last_piece();

  Shape shape_;
  /// The rows from the bottom up to the first empty one, which also stands for the rows above it.
  /// So memory grows with the moves, and not with the size of the board.
  std::string cells_;
  int top_row_ = 0;
  std::vector<int> heights_;
  std::vector<int> moves_;
  std::optional<Seat> winner_;
};

/// Who makes the move that follows the first `ply`, when the seats alternate from `first`.
constexpr Seat mover_at(int ply, Seat first) { return ply % 2 == 0 ? first : other(first); }

inline Seat seat_to_move(const Board& board, Seat first = Seat::x) {
  return mover_at(board.ply(), first);
}

/// The board after these columns have been played in turn; or else the index of the first one that
/// is off the board, is full, or follows a win.
std::expected<Board, int> replay_moves(Shape shape, Seat first, std::span<const int> moves);

}  // namespace connectn
