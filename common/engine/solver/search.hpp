#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <type_traits>
#include <vector>

#include "common/engine/solver/endgame_table.hpp"
#include "common/engine/solver/follow_up.hpp"
#include "common/engine/solver/horizon.hpp"
#include "common/engine/solver/move_order.hpp"
#include "common/engine/solver/position.hpp"
#include "common/engine/solver/prover.hpp"
#include "common/engine/solver/team.hpp"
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
class alignas(TableMemory::cache_line) Search {
 public:
  using Word = typename Grid::Word;
  using Table = TranspositionTable<Word>;
  using Key = typename Table::Key;

  Search(const Shape& shape, Table& main_table, std::size_t endgame_bytes, std::size_t thread)
      : grid_(shape),
        follow_up_(grid_),
        order_(grid_),
        main_table_(main_table),
        endgame_table_(endgame_bytes),
        children_(static_cast<std::size_t>(shape.cells() * shape.cols)),
        thread_(thread) {}

  /// As `Prover::prove`. `team` is null unless other threads are asked the same meanwhile.
  std::optional<Verdict> prove(const Board& board, Seat to_move, int target, Effort& effort,
                               Team* team) {
    effort_ = &effort;
    team_ = team;
    root_ply_ = board.ply();
    settled_ply_ = no_ply;
    next_sync_ = 0;
    const Word move = choose_at_root(position_of(grid_, board, to_move), target);
    if (move != 0) return Verdict{true, grid_.cell_at(lowest_index(move)).column};
    if (effort.exhausted()) return std::nullopt;
    return Verdict{};
  }

  void clear_endgame_table() { endgame_table_.clear(); }

  /// A move that scores `target` or more. Zero if there is none, or if the search was cut short.
  /// The seat to move has a safe move, cannot win at once, and needs no win sooner than its next.
  Word visit(const Position<Word>& position, int target) {
    if (!effort_->spend(1)) return 0;
    if (target > 0) {
      const int moves_left = score_in(position, 0) - target + 1;
      if (moves_left <= 2) return move_that_wins_in_2(grid_, position);
      if (moves_left == 3) return move_that_wins_in_3(grid_, position, *effort_);
      return is_endgame(position) ? expand<playing_to_win>(endgame_table_, position, target)
                                  : expand<playing_to_win>(main_table_, position, target);
    }
    const int their_moves_left = score_in(position, 1) + target;
    if (their_moves_left <= 1) return lowest_bit(position.safe_moves);
    if (their_moves_left == 2) return move_that_stops_wins_in_2(grid_, position);
    return is_endgame(position) ? expand<playing_to_hold>(endgame_table_, position, target)
                                : expand<playing_to_hold>(main_table_, position, target);
  }

 private:
  struct Child {
    Position<Word> position;
    [[no_unique_address]] Key key;
    /// The move's `move_score`, with the move's index among its siblings in the low bits.
    int rank;
  };

  /// A position on the way from the root, and the target that it is asked about.
  struct Question {
    Key key;
    int target;
  };

  static constexpr int most_columns = word_bits<Word> / 2;
  static constexpr int endgame_plies = 20;
  static constexpr int no_ply = word_bits<Word>;
  static constexpr std::uint64_t nodes_between_syncs = 256;

  using Ranks = std::array<int, most_columns>;
  using Context = typename MoveOrder<Grid>::Context;

  bool is_endgame(const Position<Word>& position) const {
    return grid_.cell_count() - position.ply <= endgame_plies;
  }

  /// The score of a win made after `plies` more moves, up to 2; 0 if the board is full by then.
  int score_in(const Position<Word>& position, int plies) const {
    return winning_score(grid_.cell_count(), position.ply + plies);
  }

  /// Handles the cases that `visit` assumes away, such as a win in 1.
  Word choose_at_root(const Position<Word>& position, int target) {
    const Word playable = grid_.playable(position.filled);
    if (const Word wins = playable & position.own_threats; wins != 0) {
      return target <= score_in(position, 0) ? lowest_bit(wins) : 0;
    }
    if (position.safe_moves == 0) {
      return target <= -score_in(position, 1) ? lowest_bit(playable) : 0;
    }
    if (target > score_in(position, 2)) return 0;
    // Killers are forgotten, so that a proof depends on earlier ones only through the tables.
    std::ranges::fill(contexts_, Context{});
    context_of(position) = order_.root_context(position);
    return Step::descend(*this, position, target);
  }

  /// The rest of `visit`, for a position whose children belong in `table`.
  template <const OrderWeights& Weights, typename AnyTable>
  Word expand(AnyTable& table, const Position<Word>& position, int target) {
    const int row_start = position.ply * grid_.cols();
    Child* const first = &children_[static_cast<std::size_t>(row_start)];
    Child* last = first;
    for (Word moves = position.safe_moves; moves != 0; moves = without_lowest_bit(moves)) {
      const Word move = lowest_bit(moves);
      const Position<Word> next = position_after(grid_, position, move);
      if (next.safe_moves == 0) return move;
      const Key key(key_of(next));
      table.prefetch(key);
      *last++ = {next, key, 0};
    }

    const std::span children(first, last);
    for (const Child& child : children) {
      if (follow_up_.secures(child.position, target)) return move_to(child, position);
    }
    if (children.size() > 1) {
      if (!can_make_line(position, target > 0)) {
        return target > 0 ? 0 : lowest_bit(position.safe_moves);
      }
      weigh<Weights>(position, children);
    }
    return search_children(table, position, children, target);
  }

  /// The position must be on the way from the root to the present node.
  Context& context_of(const Position<Word>& position) {
    return contexts_[static_cast<std::size_t>(position.ply)];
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
  bool can_make_line(const Position<Word>& position, bool mover) {
    const Context& context = context_of(position);
    return !order_.are_all(mover ? context.their_lines : context.own_lines) ||
           grid_.has_line(grid_.cells() & ~(mover ? position.theirs() : position.own));
  }

  template <const OrderWeights& Weights>
  [[gnu::always_inline]] void weigh(const Position<Word>& position, std::span<Child> children) {
    const Context context = context_of(position);
    int index = 0;
    for (Child& child : children) {
      child.rank =
          order_.template move_score<Weights>(position, child.position, context) * most_columns +
          index++;
    }
  }

  /// The first move usually settles a node, so sorting them all would be wasted. The other ranks
  /// are left before `open - 1`.
  static int take_best(Ranks& ranks, std::size_t open) {
    int best = ranks[open - 1];
    for (std::size_t at = 0; at + 1 < open; ++at) {
      // Written with `min`, this becomes a branch that cannot be predicted.
      const int higher = std::max(ranks[at], best);
      ranks[at] += best - higher;
      best = higher;
    }
    return best;
  }

  static Word move_to(const Child& child, const Position<Word>& position) {
    return child.position.filled ^ position.filled;
  }

  static const Child& child_of(std::span<const Child> children, int rank) {
    return children[static_cast<std::size_t>(rank & (most_columns - 1))];
  }

  /// Whether the other seat has a reply to the child's move that holds the mover below `target`.
  bool is_refuted(const Position<Word>& position, const Child& child, int target) {
    const Word move = move_to(child, position);
    order_.advance(context_of(position), move, context_of(child.position));
    const bool refuted = Step::descend(*this, child.position, 1 - target) != 0;
    if (!refuted) context_of(position).killer = move;
    return refuted;
  }

  template <typename AnyTable>
  Word search_children(AnyTable& table, const Position<Word>& position,
                       std::span<const Child> children, int target) {
    Ranks ranks;
    std::size_t open = 0;
    for (const Child& child : children) {
      const ScoreRange known = table.find(child.key).reversed();
      if (known.low >= target) return move_to(child, position);
      ranks[open] = child.rank;
      open += static_cast<std::size_t>(known.high >= target);
    }
    if (std::is_same_v<AnyTable, Table> && team_ != nullptr) {
      return search_in_team(position, children, ranks, open, target);
    }

    for (; open > 0; --open) {
      const Child& child = child_of(children, take_best(ranks, open));
      const std::uint64_t spent_before = effort_->spent();
      const bool refuted = is_refuted(position, child, target);
      if (effort_->exhausted()) return 0;
      record(table, child, target, refuted, effort_->spent() - spent_before);
      if (!refuted) return move_to(child, position);
    }
    return 0;
  }

  /// All threads search the best move, as it may well be the only one needed. If it fails, the
  /// others probably will too, so each thread puts off those that another is busy with.
  [[gnu::noinline]] Word search_in_team(const Position<Word>& position,
                                        std::span<const Child> children, Ranks& ranks,
                                        std::size_t open, int target) {
    constexpr int put_off = 1 << 28;
    const int first = std::ranges::max_element(children, {}, &Child::rank)->rank;
    const int ply = position.ply + 1;
    while (open > 0) {
      if (effort_->spent() >= next_sync_) sync(position.ply);
      if (settled_ply_ < ply) return 0;
      settled_ply_ = no_ply;

      const int rank = take_best(ranks, open);
      ranks[open - 1] = rank;
      const Child& child = child_of(children, rank);
      const Word move = move_to(child, position);
      const ScoreRange known = main_table_.find(child.key).reversed();
      if (known.low >= target) return move;
      if (known.high < target) {
        --open;
        continue;
      }
      const std::uint32_t hash = child.key.hash;
      if (rank != first && rank == child.rank && team_->is_another_busy(thread_, ply, hash)) {
        ranks[open - 1] -= put_off;
        continue;
      }

      // Elsewhere the mark can wait for the next sync, which most subtrees do not last until.
      if (has_company(position.ply)) team_->mark_busy(thread_, ply, hash);
      path_[static_cast<std::size_t>(ply)] = {child.key, 1 - target};
      const std::uint64_t spent_before = effort_->spent();
      const bool refuted = is_refuted(position, child, target);
      if (effort_->exhausted()) return 0;
      if (settled_ply_ <= ply) continue;
      record(main_table_, child, target, refuted, effort_->spent() - spent_before);
      if (!refuted) return move;
      --open;
    }
    return 0;
  }

  bool has_company(int ply) const {
    return ply == root_ply_ ||
           team_->is_another_busy(thread_, ply, path_[static_cast<std::size_t>(ply)].key.hash);
  }

  /// Tells the team which positions this thread is in, and looks for the earliest of them that
  /// another has settled meanwhile.
  void sync(int last_ply) {
    next_sync_ = effort_->spent() + nodes_between_syncs;
    for (int ply = root_ply_ + 1; ply <= last_ply && ply < settled_ply_; ++ply) {
      const Question& question = path_[static_cast<std::size_t>(ply)];
      const ScoreRange known = main_table_.find(question.key);
      if (known.low >= question.target || known.high < question.target) settled_ply_ = ply;
      team_->mark_busy(thread_, ply, question.key.hash);
    }
  }

  static void record(auto& table, const Child& child, int target, bool refuted,
                     std::uint64_t nodes) {
    ScoreRange learnt = Table::unknown;
    if (refuted) {
      learnt.low = 1 - target;
    } else {
      learnt.high = -target;
    }
    table.store(child.key, learnt, nodes);
  }

  Grid grid_;
  FollowUp<Grid> follow_up_;
  MoveOrder<Grid> order_;
  Table& main_table_;
  /// Small enough to stay in the processor's cache.
  EndgameTable<Word> endgame_table_;
  /// One row of children for each ply.
  std::vector<Child> children_;
  /// Indexed by ply.
  std::array<Context, word_bits<Word>> contexts_{};
  Effort* effort_ = nullptr;

  Team* team_ = nullptr;
  std::size_t thread_;
  /// By ply; kept only in a team.
  std::array<Question, word_bits<Word>> path_{};
  int root_ply_ = 0;
  /// The search unwinds to the parent of this ply, which finds the answer in the table.
  int settled_ply_ = no_ply;
  std::uint64_t next_sync_ = 0;
};

}  // namespace connectn::engine
