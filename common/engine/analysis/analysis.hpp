#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "common/engine/search/stop.hpp"
#include "common/engine/solver/table_memory.hpp"
#include "common/game/board.hpp"

namespace connectn::engine {

/// What playing a column leads to for whoever plays it, with best play by both.
struct Evaluation {
  enum class Outcome : std::uint8_t { unknown, loss, draw, win };

  /// Every outcome except `unknown` is proven.
  Outcome outcome = Outcome::unknown;
  /// For a win or a loss: how many moves the winner still makes, the winning one included.
  /// Zero when the outcome is proven but its length is not.
  int moves = 0;
  /// When unknown: a guess from -100 (looks lost) to 100 (looks won).
  int estimate = 0;
  /// For a win whose length is not known: the most moves that it can take.
  int most_moves = 0;

  bool proven() const { return outcome != Outcome::unknown; }
  /// Whether the outcome is proven and, for a win or a loss, its length too.
  bool exact() const { return outcome == Outcome::draw || moves > 0; }

  bool operator==(const Evaluation&) const = default;
};

/// One entry a column; nothing for a full one.
using ColumnEvaluations = std::vector<std::optional<Evaluation>>;

/// Evaluates each column of a position, on any board. Used by one thread at a time.
class Analyst {
 public:
  /// `threads` is for the solver. With one thread, an analysis is repeatable.
  explicit Analyst(std::size_t memory_bytes = std::size_t{64} << 20,
                   PrepareMemory prepare = nullptr, std::size_t threads = 1);
  ~Analyst();

  /// Works until every column is exact or it is stopped; the rest are then estimates.
  /// The game must not be over.
  ColumnEvaluations analyze(const Board& board, Seat to_move, const ShouldStop& should_stop);

  /// The work of all its analyses so far, in nodes of the exact solver or their equivalent.
  std::uint64_t nodes() const;

 private:
  struct Tables;
  std::unique_ptr<Tables> tables_;
};

}  // namespace connectn::engine
