#include "common/engine/lookahead/lookahead.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <functional>

namespace connectn::engine {
namespace {

/// A selective search gives this many columns their full depth, and drops all after `widest`.
constexpr int fully_searched = 3;
constexpr int widest = 12;

constexpr int win_at(int ply) { return Lookahead::won - ply; }

}  // namespace

Lookahead::Lookahead(const Board& board, Seat to_move, Breadth breadth, std::size_t memory_bytes)
    : tally_(board, to_move),
      breadth_(breadth),
      work_per_node_(static_cast<std::uint64_t>(1 + tally_.shape().n / 8)),
      memos_(std::bit_floor(std::max<std::size_t>(memory_bytes / sizeof(Memo), 1))),
      candidates_(deepest) {}

std::optional<int> Lookahead::value_of(int column, int depth, Effort& effort, int floor) {
  assert(depth >= 1 && depth <= deepest);
  if (tally_.wins(column)) return win_at(tally_.ply() + 1);
  effort_ = &effort;
  const int value = after(column, depth - 1, floor, won);
  if (effort.exhausted()) return std::nullopt;
  return value;
}

bool Lookahead::leaves_no_line(int column) {
  tally_.play(column);
  const bool drawn = tally_.is_drawn();
  tally_.undo();
  return drawn;
}

int Lookahead::after(int column, int depth, int alpha, int beta) {
  tally_.play(column);
  const int value = -search(depth, -beta, -alpha);
  tally_.undo();
  return value;
}

int Lookahead::search(int depth, int alpha, int beta) {
  if (!effort_->spend(work_per_node_) || tally_.is_drawn()) return 0;
  const Tally::Urgency urgency = tally_.urgency();
  if (urgency.winning_column != Tally::Urgency::none) return win_at(tally_.ply() + 1);
  if (urgency.too_many_to_block) return -win_at(tally_.ply() + 2);
  // A forced move costs no depth, so the horizon never falls in the middle of an exchange.
  if (urgency.column_to_block != Tally::Urgency::none) {
    return after(urgency.column_to_block, depth, alpha, beta);
  }
  if (depth == 0) return tally_.evaluate();
  const int quickest_win = win_at(tally_.ply() + 3);
  if (alpha >= quickest_win) return quickest_win;
  return search_columns(depth, alpha, beta);
}

int Lookahead::search_columns(int depth, int alpha, int beta) {
  Memo& memo = memos_[tally_.hash() & (memos_.size() - 1)];
  const bool seen = memo.hash == tally_.hash();
  if (seen && memo.depth >= depth &&
      (memo.bound == Bound::exact ||
       (memo.bound == Bound::at_least ? memo.value >= beta : memo.value <= alpha))) {
    return memo.value;
  }

  // This stands if every column opens a threat.
  int best = -win_at(tally_.ply() + 2);
  int best_column = -1;
  int rank = 0;
  for (const Candidate& candidate : rank_columns(depth, seen ? memo.column : -1)) {
    // While all seems lost every column is tried, which keeps the other seat's win proven.
    if (breadth_ == Breadth::selective && rank >= widest && best > -won / 2) break;
    const int floor = std::max(alpha, best);
    const int value = rank == 0 ? after(candidate.column, depth - 1, floor, beta)
                                : search_later_column(candidate.column, rank, depth, floor, beta);
    if (effort_->exhausted()) return 0;
    if (value > best) {
      best = value;
      best_column = candidate.column;
    }
    if (best >= beta) break;
    ++rank;
  }

  Bound bound = Bound::exact;
  if (best >= beta) bound = Bound::at_least;
  if (best <= alpha) bound = Bound::at_most;
  memo = {tally_.hash(), best, static_cast<std::int16_t>(best_column),
          static_cast<std::int8_t>(depth), bound};
  return best;
}

/// The first column is usually the best, so the others are first only asked whether they beat it.
int Lookahead::search_later_column(int column, int rank, int depth, int alpha, int beta) {
  if (breadth_ == Breadth::selective && rank >= fully_searched && depth >= 3) {
    const int glance = after(column, depth - 3, alpha, alpha + 1);
    if (glance <= alpha) return glance;
  }
  const int value = after(column, depth - 1, alpha, alpha + 1);
  return value > alpha && value < beta ? after(column, depth - 1, alpha, beta) : value;
}

std::span<const Lookahead::Candidate> Lookahead::rank_columns(int depth, int favourite) {
  std::vector<Candidate>& candidates = candidates_[static_cast<std::size_t>(depth)];
  candidates.clear();
  for (int column = 0; column < tally_.shape().cols; ++column) {
    if (!tally_.is_open(column) || tally_.opens_threat(column)) continue;
    candidates.push_back({column == favourite ? won : tally_.promise(column), column});
  }
  effort_->spend(work_per_node_ * candidates.size() / 3);
  std::ranges::sort(candidates, std::greater{}, &Candidate::promise);
  return candidates;
}

}  // namespace connectn::engine
