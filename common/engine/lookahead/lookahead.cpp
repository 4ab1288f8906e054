#include "common/engine/lookahead/lookahead.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <functional>

namespace connectn::engine {
namespace {

/// A selective search drops all columns after this many.
constexpr int widest(int depth) { return std::min(2 + 2 * depth, 12); }

/// How many plies less a selective search first gives to the column of this rank. It is even, so
/// that the same seat has the last move.
constexpr int reduction(int rank, int depth) {
  if (rank >= 6 && depth >= 5) return 4;
  return rank >= 2 && depth >= 3 ? 2 : 0;
}

/// The first of a pass's columns sets the floor, and the rest rarely beat it.
constexpr int rank_of_later_choices = 3;

/// Near the horizon, a lead of this much for each ply left is taken to hold.
constexpr int safe_lead = 60;
constexpr int near_horizon = 4;
/// A network is trusted with a smaller lead, and also when it says that the seat is far behind.
constexpr int networks_safe_lead = 30;
constexpr int networks_hopeless_gap = 60;

constexpr int win_at(int ply) { return Lookahead::won - ply; }

}  // namespace

Lookahead::Lookahead(const Board& board, Seat to_move, Breadth breadth, std::size_t memory_bytes,
                     const Network* network)
    : position_(board, to_move),
      breadth_(breadth),
      work_per_node_(static_cast<std::uint64_t>(1 + position_.shape().n / 8)),
      candidates_(deepest) {
  // A guide's answers are as large as the table's entries, and take half of the memory.
  const std::size_t bytes = network != nullptr ? memory_bytes / 2 : memory_bytes;
  table_.resize(std::bit_floor(std::max<std::size_t>(bytes / sizeof(TableEntry), 1)));
  if (network != nullptr) guide_.emplace(*network, board, to_move, table_.size());
}

std::optional<int> Lookahead::value_of(int column, int depth, Effort& effort, int floor) {
  assert(depth >= 1 && depth <= deepest);
  if (position_.wins(column)) return win_at(position_.ply() + 1);
  effort_ = &effort;
  const int value = floor == -won
                        ? after(column, depth - 1, floor, won)
                        : search_later_column(column, rank_of_later_choices, depth, floor, won);
  if (effort.exhausted()) return std::nullopt;
  return value;
}

std::optional<bool> Lookahead::loses(int column, int depth, Effort& effort) {
  assert(depth >= 1 && depth <= deepest);
  if (position_.wins(column)) return false;
  effort_ = &effort;
  constexpr int slowest_loss = -won / 2 - 1;
  // Both bounds are decisive, so that no lead is taken on trust.
  const int value = after(column, depth - 1, slowest_loss - 1, slowest_loss);
  if (effort.exhausted()) return std::nullopt;
  return is_loss(value);
}

bool Lookahead::leaves_no_line(int column) {
  position_.play(column);
  const bool drawn = position_.is_drawn();
  position_.undo();
  return drawn;
}

int Lookahead::after(int column, int depth, int alpha, int beta) {
  position_.play(column);
  if (guide_) guide_->play(column);
  const int value = -search(depth, -beta, -alpha);
  if (guide_) guide_->undo(column);
  position_.undo();
  return value;
}

int Lookahead::evaluate() {
  return guide_ ? guide_->evaluate(position_.hash(), *effort_) : position_.evaluate();
}

int Lookahead::search(int depth, int alpha, int beta) {
  if (!effort_->spend(work_per_node_) || position_.is_drawn()) return 0;
  const LineCounts::Urgency urgency = position_.urgency();
  if (urgency.winning_column != LineCounts::Urgency::none) return win_at(position_.ply() + 1);
  if (urgency.too_many_to_block) return -win_at(position_.ply() + 2);
  // A forced move costs no depth, so the horizon never falls in the middle of an exchange.
  if (urgency.column_to_block != LineCounts::Urgency::none) {
    return after(urgency.column_to_block, depth, alpha, beta);
  }
  if (depth == 0) return evaluate();
  const int quickest_win = win_at(position_.ply() + 3);
  if (alpha >= quickest_win) return quickest_win;
  if (breadth_ == Breadth::selective && depth <= near_horizon && beta - alpha == 1 &&
      !is_decisive(beta)) {
    const int value = evaluate();
    const int at_least = value - (guide_ ? networks_safe_lead : safe_lead) * depth;
    if (at_least >= beta) return at_least;
    if (guide_ && value + networks_hopeless_gap * depth <= alpha) {
      return depth == 1 ? alpha : search_columns(depth - 1, alpha, beta);
    }
  }
  return search_columns(depth, alpha, beta);
}

int Lookahead::search_columns(int depth, int alpha, int beta) {
  TableEntry& entry = table_[position_.hash() & (table_.size() - 1)];
  const bool seen = entry.hash == position_.hash();
  if (seen && entry.depth >= depth &&
      (entry.bound == Bound::exact ||
       (entry.bound == Bound::at_least ? entry.value >= beta : entry.value <= alpha))) {
    return entry.value;
  }

  // This stands if every column opens a threat.
  int best = -win_at(position_.ply() + 2);
  int best_column = -1;
  int rank = 0;
  const std::span<const Candidate> candidates = rank_columns(depth, seen ? entry.column : -1);
  for (const Candidate& candidate : candidates) {
    // While all seems lost every column is tried, which keeps the other seat's win proven.
    if (breadth_ == Breadth::selective && rank >= widest(depth) && best > -won / 2) break;
    const int floor = std::max(alpha, best);
    const int value = rank == 0 ? after(candidate.column, depth - 1, floor, beta)
                                : search_later_column(candidate.column, rank, depth, floor, beta);
    if (effort_->exhausted()) return 0;
    if (value > best) {
      best = value;
      best_column = candidate.column;
    }
    ++rank;
    if (best >= beta) break;
  }

  if (guide_ && best >= beta) note_cutoff(candidates.first(static_cast<std::size_t>(rank)), depth);

  Bound bound = Bound::exact;
  if (best >= beta) bound = Bound::at_least;
  if (best <= alpha) bound = Bound::at_most;
  entry = {position_.hash(), best, static_cast<std::int16_t>(best_column),
           static_cast<std::int8_t>(depth), bound};
  return best;
}

/// The first column is usually the best, so the others are first only asked whether they beat it.
int Lookahead::search_later_column(int column, int rank, int depth, int alpha, int beta) {
  if (breadth_ == Breadth::selective && reduction(rank, depth) > 0) {
    const int glance = after(column, depth - 1 - reduction(rank, depth), alpha, alpha + 1);
    if (glance <= alpha) return glance;
  }
  const int value = after(column, depth - 1, alpha, alpha + 1);
  return value > alpha && value < beta ? after(column, depth - 1, alpha, beta) : value;
}

/// The last of the columns that were tried made the rest needless.
void Lookahead::note_cutoff(std::span<const Candidate> tried, int depth) {
  for (const auto& [move_score, column] : tried) {
    guide_->learn({position_.height(column), column}, depth, column == tried.back().column);
  }
}

std::span<const Lookahead::Candidate> Lookahead::rank_columns(int depth, int table_move) {
  std::vector<Candidate>& candidates = candidates_[static_cast<std::size_t>(depth)];
  candidates.clear();
  for (int column = 0; column < position_.shape().cols; ++column) {
    if (!position_.is_open(column) || position_.opens_threat(column)) continue;
    const int history = guide_ ? guide_->history({position_.height(column), column}) : 0;
    candidates.push_back(
        {column == table_move ? won : position_.move_score(column) + history, column});
  }
  effort_->spend(work_per_node_ * candidates.size() / 3);
  std::ranges::sort(candidates, std::greater{}, &Candidate::move_score);
  return candidates;
}

}  // namespace connectn::engine
