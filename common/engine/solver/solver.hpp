#pragma once

#include <cstddef>
#include <memory>
#include <optional>

#include "common/engine/search/effort.hpp"
#include "common/engine/solver/prover.hpp"
#include "common/engine/solver/score.hpp"
#include "common/engine/solver/word.hpp"
#include "common/game/board.hpp"

namespace connectn::engine {

/// Finds exact scores on any board that `fits`, in games that are not over. It keeps its table
/// for as long as the shape stays the same, so a search that ran out of effort loses little when
/// it is asked for again. Called by one thread at a time, which alone is asked whether to stop.
class Solver {
 public:
  static constexpr int most_bits = word_bits<WidestWord>;

  /// How far `narrow` goes.
  enum class Goal : std::uint8_t { outcome, exact_score };

  /// The table is allocated by the first search, which throws `std::bad_alloc` if it cannot be.
  explicit Solver(std::size_t memory_bytes, PrepareMemory prepare = nullptr,
                  std::size_t threads = 1, Instructions instructions = Instructions::best_available)
      : resources_{memory_bytes, prepare, threads, instructions} {}

  static constexpr bool fits(const Shape& shape) { return bits_needed(shape) <= most_bits; }

  /// Whether a proof is likely enough to come within seconds to deserve most of that time.
  static bool is_within_reach(const Board& board) {
    constexpr int most_empty_cells = 50;
    return fits(board.shape()) && board.shape().cells() - board.ply() <= most_empty_cells;
  }

  /// The score of a new position: exact, or as much as was proven before the effort ran out.
  ScoreRange solve(const Board& board, Seat to_move, Effort& effort);

  /// Narrows what is known of a score until the goal is met or the effort runs out.
  ScoreRange narrow(const Board& board, Seat to_move, ScoreRange known, Goal goal, Effort& effort);

  /// Whether the seat can score `target` or more, and how. Nothing if the effort ran out.
  std::optional<Verdict> prove(const Board& board, Seat to_move, int target, Effort& effort);

  /// Marks the table's entries as old, so that those of later searches replace them first.
  void age_table();
  void clear_table();

 private:
  Resources resources_;
  Shape shape_;
  std::unique_ptr<Prover> prover_;
};

}  // namespace connectn::engine
