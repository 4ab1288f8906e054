#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>

#include "common/engine/solver/prover.hpp"
#include "common/engine/solver/search.hpp"
#include "common/engine/solver/team.hpp"
#include "common/engine/solver/transposition_table.hpp"

namespace connectn::engine {

/// A `Search` for each thread, and the table that they share.
///
/// A proof is made in stretches, between which the table may grow and more threads may join. Each
/// starts from the root, and the table soon brings it to where the one before ended.
template <typename Grid, typename Step>
class TeamProver final : public Prover {
 public:
  TeamProver(const Shape& shape, const Resources& resources)
      : table_(resources.memory_bytes - resources.threads * endgame_bytes(resources),
               resources.prepare,
               resources.threads > 1 ? Sharing::many_threads : Sharing::one_thread),
        team_(resources.threads, shape.cells()) {
    for (std::size_t thread = 0; thread < resources.threads; ++thread) {
      searches_.emplace_back(shape, table_, endgame_bytes(resources), thread);
    }
  }

  std::optional<Verdict> prove(const Board& board, Seat to_move, int target,
                               Effort& effort) override {
    const auto alone = [&] { return searches_[0].prove(board, to_move, target, effort, nullptr); };
    const auto together = [&] {
      return team_.run(effort, [&](std::size_t thread, Effort& own) {
        return searches_[thread].prove(board, to_move, target, own, &team_);
      });
    };
    const std::uint64_t start = effort.spent();
    for (bool is_first = true;; is_first = false) {
      const std::uint64_t before = effort.spent();
      std::optional<Verdict> verdict;
      if (searches_.size() == 1) {
        verdict = effort.limited_to(stretch(before - start), alone);
      } else if (is_first) {
        verdict = effort.limited_to(too_easy_for_threads, alone);
      } else {
        verdict = effort.limited_to(stretch(before - start), together);
      }
      make_room(effort.spent() - before);
      if (verdict || effort.exhausted()) return verdict;
    }
  }

  void age_table() override { table_.age(); }

  void clear_table() override {
    table_.clear();
    for (auto& search : searches_) search.clear_endgame_table();
    unchecked_work_ = 0;
  }

 private:
  /// Starting and stopping threads takes about as long as this much work.
  static constexpr std::uint64_t too_easy_for_threads = 4096;

  static constexpr std::size_t endgame_bytes(const Resources& resources) {
    return std::min(resources.memory_bytes / 4 / resources.threads, std::size_t{1} << 20);
  }

  /// A node adds one entry at most, so this much work cannot flood the table.
  std::uint64_t work_between_checks() const { return table_.capacity() / 4; }

  /// The stretches grow longer, so that a proof ends even if the tables keep nothing of the
  /// stretches before.
  std::uint64_t stretch(std::uint64_t work_so_far) const {
    if (!table_.can_grow()) return Effort::unlimited;
    return std::max(work_between_checks(), work_so_far / 8);
  }

  void make_room(std::uint64_t work) {
    unchecked_work_ += work;
    if (!table_.can_grow() || unchecked_work_ < work_between_checks()) return;
    unchecked_work_ = 0;
    if (table_.is_crowded()) table_.grow();
  }

  TranspositionTable<typename Grid::Word> table_;
  Team team_;
  std::deque<Search<Grid, Step>> searches_;
  std::uint64_t unchecked_work_ = 0;
};

}  // namespace connectn::engine
