#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

#include "common/engine/search/effort.hpp"
#include "common/engine/solver/table_memory.hpp"
#include "common/game/board.hpp"

namespace connectn::engine {

/// Which of the processor's instructions the solver may use. The choice changes only the speed.
enum class Instructions : std::uint8_t { best_available, portable };

/// What the solver may use.
struct Resources {
  /// The limit for all the solver's tables together. They take only as much memory as a search
  /// fills.
  std::size_t memory_bytes = 0;
  PrepareMemory prepare = nullptr;
  /// At least 1. With more threads, scores are the same, but nodes and the choice of column vary.
  std::size_t threads = 1;
  Instructions instructions = Instructions::best_available;
};

/// Whether the seat to move can score a target.
struct Verdict {
  bool reached = false;
  /// If the target is reached, a column that reaches it.
  int column = 0;
};

/// The exact search for boards of one shape. This is the seam behind which the width of the
/// word, N and the instruction set are known at compile time.
class Prover {
 public:
  virtual ~Prover() = default;

  /// The game must not be over. Nothing if the effort ran out.
  virtual std::optional<Verdict> prove(const Board& board, Seat to_move, int target,
                                       Effort& effort) = 0;
  virtual void age_table() = 0;
  virtual void clear_table() = 0;
};

/// The bits that a board takes.
constexpr std::int64_t bits_needed(const Shape& shape) {
  return (std::int64_t{shape.rows} + 1) * shape.cols;
}

/// The board must fit `WidestWord`.
std::unique_ptr<Prover> make_prover(const Shape& shape, const Resources& resources);

}  // namespace connectn::engine
