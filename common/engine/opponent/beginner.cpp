#include "common/engine/opponent/beginner.hpp"

#include <cstdlib>
#include <vector>

#include "common/engine/lookahead/line_counts.hpp"

namespace connectn::engine {

int beginners_column(const Board& board, Seat seat, SeededRandom& random) {
  constexpr int wins_noticed_percent = 75;
  constexpr int threats_noticed_percent = 50;
  constexpr int attention_span = 3;

  const LineCounts::Urgency urgency = LineCounts(board, seat).urgency();
  if (urgency.winning_column != LineCounts::Urgency::none &&
      random.below(100) < wins_noticed_percent) {
    return urgency.winning_column;
  }
  if (urgency.column_to_block != LineCounts::Urgency::none &&
      random.below(100) < threats_noticed_percent) {
    return urgency.column_to_block;
  }

  const int focus = board.last() ? board.last()->column : board.shape().cols / 2;
  std::vector<int> open;
  std::vector<int> near;
  for (int column = 0; column < board.shape().cols; ++column) {
    if (!board.is_open(column)) continue;
    open.push_back(column);
    if (std::abs(column - focus) <= attention_span) near.push_back(column);
  }
  const std::vector<int>& columns = near.empty() ? open : near;
  return columns[static_cast<std::size_t>(random.below(static_cast<int>(columns.size())))];
}

}  // namespace connectn::engine
