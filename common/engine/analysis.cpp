#include "common/engine/analysis.hpp"

#include <algorithm>
#include <cassert>

#include "common/engine/lookahead/estimator.hpp"

namespace connectn::engine {

struct Analyst::Tables {
  std::size_t lookahead_bytes;
};

Analyst::Analyst(std::size_t memory_bytes)
    : tables_(std::make_unique<Tables>(std::min(memory_bytes / 8, std::size_t{8} << 20))) {}

Analyst::~Analyst() = default;

ColumnWorths Analyst::analyze(const Board& board, Seat to_move, const ShouldStop& should_stop) {
  assert(!board.winner() && !board.full());
  Effort effort(should_stop);
  Estimator estimator(board, to_move, tables_->lookahead_bytes);
  estimator.think(effort);
  return estimator.worths();
}

}  // namespace connectn::engine
