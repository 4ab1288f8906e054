#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "common/engine/search/effort.hpp"
#include "common/engine/solver/solver.hpp"
#include "common/game/board.hpp"

namespace connectn::puzzle {

/// The open columns, the most central first.
std::vector<int> open_columns(const Board& board);

/// The board after the side to move has played an open column. X has moved first.
Board after(Board board, int column);

inline bool is_over(const Board& board) { return board.winner() || board.full(); }

/// The columns in which a piece of this seat would complete a line, whoever is to move.
std::vector<int> threats_of(Board board, Seat seat);

/// Proves or refutes that the side to move wins within a number of its own moves, on a board of any
/// size. Such a deadline makes a search far cheaper than solving the position.
///
/// X has moved first. Once the work is used up, the answers mean nothing, so a caller checks
/// `gave_up` before it believes them.
class WinProver {
 public:
  /// No question may have a later deadline.
  static constexpr int most_moves = 40;

  /// The reply that delays a win for longest.
  struct Defence {
    int column = 0;
    /// How many moves the winner needs after it.
    int in = 0;
  };

  /// `effort` must outlive the prover.
  explicit WinProver(engine::Effort& effort) : effort_(effort) {}

  bool gave_up() const { return effort_.exhausted(); }

  /// Up to `most` of the columns that win within `in` moves, the most central first.
  std::vector<int> winning_columns(const Board& board, int in, std::size_t most);
  bool wins_within(const Board& board, int in) { return !winning_columns(board, in, 1).empty(); }
  bool column_wins_within(const Board& board, int column, int in);

  /// How many moves the quickest win takes, if that is from `least` to `most`.
  std::optional<int> length_of_win(const Board& board, int least, int most);

  /// For a side to move that is known to lose within `in` moves of the other's. Of equally long
  /// defences it blocks a threat, as a person would, or else takes the most central.
  Defence longest_defence(const Board& board, int in);

  /// The columns of both sides, from `column`, which wins in `in`, up to the winning move.
  std::vector<int> main_line(Board board, int column, int in);

 private:
  static constexpr std::size_t table_bytes = std::size_t{4} << 20;

  std::vector<int> winners_among(const Board& board, std::span<const int> columns, int in,
                                 std::size_t most);
  bool solver_finds_win(const Board& board, int column, int in);

  engine::Effort& effort_;
  engine::Solver solver_{table_bytes};
};

}  // namespace connectn::puzzle
