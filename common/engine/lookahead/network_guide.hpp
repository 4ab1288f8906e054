#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "common/engine/network/network.hpp"
#include "common/engine/search/effort.hpp"

namespace connectn::engine {

/// Follows a search that judges by a network. A call of the network costs as much as several
/// nodes, so this remembers its answers, and learns which moves to try first.
class NetworkGuide {
 public:
  NetworkGuide(const Network& network, const Board& board, Seat to_move, std::size_t answers_kept)
      : network_(&network), position_(board, to_move), answers_(answers_kept) {}

  void play(int column) { position_.play(column); }
  void undo(int column) { position_.undo(column); }

  /// As `Network::evaluate`, for the position that has this hash.
  int evaluate(std::uint64_t hash, Effort& effort) {
    Answer& answer = answers_[hash & (answers_.size() - 1)];
    if (answer.hash != hash) {
      effort.spend(work_per_call);
      answer = {hash, network_->evaluate(position_)};
    }
    return answer.value;
  }

  /// How well this move has done elsewhere in the search (the history heuristic), in the units of
  /// `LineCounts::move_score`.
  int history(Cell cell) const { return history_[index(cell)] / 16; }

  /// Notes whether a move, searched to this depth, was the one that refuted the move before it.
  void learn(Cell cell, int depth, bool refuted) {
    constexpr int most = 1024;
    const int amount = std::min(16 * depth * depth + 16, 400);
    int& history = history_[index(cell)];
    history += (refuted ? amount : -amount) - history * amount / most;
  }

 private:
  static constexpr std::uint64_t work_per_call = 7;
  static constexpr std::size_t cells = ColumnBits::most_rows * ColumnBits::most_columns;

  struct Answer {
    /// Not 0, which is the empty board's.
    std::uint64_t hash = 1;
    int value = 0;
  };

  std::size_t index(Cell cell) const {
    const int offset = cell.column * ColumnBits::most_rows + cell.row;
    return position_.mover() * cells + static_cast<std::size_t>(offset);
  }

  const Network* network_;
  ColumnBits position_;
  /// Their number is a power of two.
  std::vector<Answer> answers_;
  std::array<int, 2 * cells> history_{};
};

}  // namespace connectn::engine
