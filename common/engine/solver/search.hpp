#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "common/engine/solver/follow_up.hpp"
#include "common/engine/solver/move_order.hpp"
#include "common/engine/solver/position.hpp"
#include "common/engine/solver/prover.hpp"
#include "common/engine/solver/transposition_table.hpp"

namespace connectn::engine {

/// The exact search. It only ever asks whether the seat to move can score a target, which is
/// alpha-beta with a null window: one move that holds the other seat below the opposite settles it.
///
/// A node first makes all its safe moves and tries to settle the question from the rules, then
/// from the table, and only then searches, most promising move first.
///
/// `Step::descend(search, position, target)` must return `search.visit(position, target)`.
/// Recursing through it lets `Step` compile the whole node for a set of instructions.
template <typename Grid, typename Step>
class Search final : public Prover {
 public:
  using Word = typename Grid::Word;

  Search(const Shape& shape, std::size_t memory_bytes, PrepareMemory prepare)
      : grid_(shape),
        follow_up_(grid_),
        order_(grid_),
        main_table_(memory_bytes - endgame_bytes(memory_bytes), prepare),
        endgame_table_(endgame_bytes(memory_bytes), prepare),
        children_(static_cast<std::size_t>(shape.cells() * shape.cols)) {}

  std::optional<Verdict> prove(const Board& board, Seat to_move, int target,
                               Effort& effort) override {
    effort_ = &effort;
    const Word move = choose_at_root(position_of(grid_, board, to_move), target);
    if (move != 0) return Verdict{true, grid_.cell_at(lowest_index(move)).column};
    if (effort.exhausted()) return std::nullopt;
    return Verdict{};
  }

  void age_table() override {
    main_table_.age();
    endgame_table_.age();
  }

  void clear_table() override {
    main_table_.clear();
    endgame_table_.clear();
  }

  /// A move that scores `target` or more. Zero if there is none, or if the effort ran out.
  /// The seat to move has a safe move, cannot win at once, and needs no win sooner than its next.
  Word visit(const Position<Word>& position, int target) {
    if (!effort_->spend(1)) return 0;
    // After a safe move the other seat cannot win before the move after next.
    if (target <= -score_in(position, 3)) return lowest_bit(position.safe_moves);

    const int row_start = position.ply * grid_.cols();
    Child* const first = &children_[static_cast<std::size_t>(row_start)];
    Child* last = first;
    const bool must_win_next_move = target > score_in(position, 4);
    for (Word moves = position.safe_moves; moves != 0; moves = without_lowest_bit(moves)) {
      const Word move = lowest_bit(moves);
      const Position<Word> next = position_after(grid_, position, move);
      if (next.safe_moves == 0) return move;
      if (must_win_next_move) continue;
      const Word key = key_of(next);
      table_after(position).prefetch(key);
      if (follow_up_.secures(next, target)) return move;
      *last++ = {next, key, 0};
    }
    if (first == last) return 0;

    const std::span children(first, last);
    if (children.size() > 1) {
      const auto survey = order_.survey(position);
      if (!can_make_line(position, survey, target > 0)) {
        return target > 0 ? 0 : lowest_bit(position.safe_moves);
      }
      if (target > 0) {
        weigh<playing_to_win>(position, survey, children);
      } else {
        weigh<playing_to_hold>(position, survey, children);
      }
    }
    return search_children(position, children, target);
  }

 private:
  struct Child {
    Position<Word> position;
    Word key;
    /// Its move_score, with its index among its siblings in the low bits.
    int rank;
  };

  static constexpr int most_columns = word_bits<Word> / 2;
  static constexpr int endgame_plies = 16;

  static constexpr std::size_t endgame_bytes(std::size_t memory_bytes) {
    return std::min(memory_bytes / 4, std::size_t{1} << 20);
  }

  /// Most nodes are close to the end of the game. Those are cheap to prove again and not needed
  /// for long, so they go in a table small enough to stay in the processor's cache.
  TranspositionTable<Word>& table_after(const Position<Word>& position) {
    return grid_.cell_count() - position.ply <= endgame_plies ? endgame_table_ : main_table_;
  }

  /// The score of a win made after `plies` more moves; 0 if the board is full by then.
  int score_in(const Position<Word>& position, int plies) const {
    return std::max(winning_score(grid_.cell_count(), position.ply + plies), 0);
  }

  /// Settles what `visit` takes for granted.
  Word choose_at_root(const Position<Word>& position, int target) {
    const Word playable = grid_.playable(position.filled);
    if (const Word wins = playable & position.own_threats; wins != 0) {
      return target <= score_in(position, 0) ? lowest_bit(wins) : 0;
    }
    if (position.safe_moves == 0) {
      return target <= -score_in(position, 1) ? lowest_bit(playable) : 0;
    }
    if (target > score_in(position, 2)) return 0;
    return Step::descend(*this, position, target);
  }

  /// Mirror images meet almost only in the opening, so later ones are not worth computing.
  Word key_of(const Position<Word>& position) const {
    const Word key = grid_.key(position.own, position.filled);
    if (3 * position.ply > grid_.cell_count()) [[likely]] {
      return key;
    }
    return std::min(key, grid_.mirrored(key));
  }

  /// Whether the mover, or else the other seat, still has room for a line.
  bool can_make_line(const Position<Word>& position, const MoveOrder<Grid>::Survey& survey,
                     bool mover) const {
    const auto& lines = mover ? survey.own : survey.theirs;
    const Word room = grid_.cells() & ~(mover ? position.theirs() : position.own);
    return (lines[0] | lines[1] | lines[2]) != 0 || grid_.lines_within(room, Grid::upward) != 0;
  }

  template <const OrderWeights& Weights>
  void weigh(const Position<Word>& position, const MoveOrder<Grid>::Survey& survey,
             std::span<Child> children) const {
    int index = 0;
    for (Child& child : children) {
      child.rank =
          order_.template move_score<Weights>(position, child.position, survey) * most_columns +
          index++;
    }
  }

  Word search_children(const Position<Word>& position, std::span<const Child> children,
                       int target) {
    TranspositionTable<Word>& table = table_after(position);
    std::array<int, most_columns> ranks;
    std::size_t open = 0;
    for (const Child& child : children) {
      const ScoreRange known = table.find(child.key).reversed();
      if (known.low >= target) return child.position.filled ^ position.filled;
      ranks[open] = child.rank;
      open += static_cast<std::size_t>(known.high >= target);
    }

    for (; open > 0; --open) {
      // The first move usually settles it, so sorting them all would be wasted.
      int best = ranks[open - 1];
      for (std::size_t at = 0; at + 1 < open; ++at) {
        const int rank = ranks[at];
        ranks[at] = std::min(rank, best);
        best = std::max(rank, best);
      }
      const Child& child = children[static_cast<std::size_t>(best & (most_columns - 1))];
      const std::uint64_t spent_before = effort_->spent();
      const bool refuted = Step::descend(*this, child.position, 1 - target) != 0;
      if (effort_->exhausted()) return 0;

      ScoreRange learnt = TranspositionTable<Word>::unknown;
      if (refuted) {
        learnt.low = 1 - target;
      } else {
        learnt.high = -target;
      }
      table.store(child.key, learnt, effort_->spent() - spent_before);
      if (!refuted) return child.position.filled ^ position.filled;
    }
    return 0;
  }

  Grid grid_;
  FollowUp<Grid> follow_up_;
  MoveOrder<Grid> order_;
  TranspositionTable<Word> main_table_;
  TranspositionTable<Word> endgame_table_;
  /// One row of them for each ply.
  std::vector<Child> children_;
  Effort* effort_ = nullptr;
};

}  // namespace connectn::engine
