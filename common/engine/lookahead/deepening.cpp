#include "common/engine/lookahead/deepening.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace connectn::engine {
namespace {

std::vector<int> sensible_columns(const LineCounts& position) {
  const LineCounts::Urgency urgency = position.urgency();
  if (urgency.winning_column != LineCounts::Urgency::none) return {urgency.winning_column};
  if (urgency.column_to_block != LineCounts::Urgency::none) return {urgency.column_to_block};
  std::vector<int> open;
  std::vector<int> safe;
  for (int column = 0; column < position.shape().cols; ++column) {
    if (!position.is_open(column)) continue;
    open.push_back(column);
    if (!position.opens_threat(column)) safe.push_back(column);
  }
  return safe.empty() ? open : safe;
}

}  // namespace

Deepening::Deepening(const Board& board, Seat seat, Style style, SeededRandom& random,
                     std::size_t memory_bytes)
    : lookahead_(board, seat, Lookahead::Breadth::selective, memory_bytes, style.network),
      depth_limit_(std::min(style.depth, board.shape().cells() - board.ply())) {
  const LineCounts& position = lookahead_.position();
  for (const int column : sensible_columns(position)) {
    const int bonus = random.below(style.noise + 1);
    choices_.push_back({column, bonus, position.move_score(column) + bonus});
  }
  assert(!choices_.empty());
  std::ranges::sort(choices_, {}, [](const Choice& choice) {
    return std::pair(-choice.move_score, choice.column);
  });
}

void Deepening::think(Effort& effort) {
  while (!finished() && look_one_ply_further(effort)) ++depth_done_;
}

bool Deepening::finished() const {
  return obvious() || depth_done_ >= depth_limit_ || lookahead_.position().is_drawn() || decided();
}

void Deepening::reject_best() {
  assert(!obvious());
  choices_.erase(best_choice());
}

bool Deepening::refutes(int column) const {
  const auto choice = std::ranges::find(choices_, column, &Choice::column);
  return choice == choices_.end() || choice->is_refuted;
}

/// A pass may be cut short just after it has refuted the column in front.
std::vector<Deepening::Choice>::const_iterator Deepening::best_choice() const {
  const auto choice = std::ranges::find(choices_, false, &Choice::is_refuted);
  return choice == choices_.end() ? choices_.begin() : choice;
}

/// The best column so far is always kept in front, so a pass that is cut short still counts.
bool Deepening::look_one_ply_further(Effort& effort) {
  int best = -Lookahead::won;
  for (auto choice = choices_.begin(); choice != choices_.end(); ++choice) {
    // Noise has no say between proven results.
    const int floor = Lookahead::is_decisive(best) ? best : best - choice->bonus;
    const auto value = lookahead_.value_of(choice->column, depth_done_ + 1, effort, floor);
    if (!value) return false;
    choice->is_refuted = choice->is_refuted || Lookahead::is_loss(*value);
    if (*value <= floor) {
      if (!checks_every_column_ || choice->is_refuted) continue;
      const auto loses = lookahead_.loses(choice->column, depth_done_ + 1, effort);
      if (!loses) return false;
      choice->is_refuted = *loses;
      continue;
    }
    best = Lookahead::is_decisive(*value) ? *value : *value + choice->bonus;
    std::rotate(choices_.begin(), choice, choice + 1);
    if (best > 0 && Lookahead::is_decisive(best)) best_value_ = best;
  }
  best_value_ = best;
  return true;
}

}  // namespace connectn::engine
