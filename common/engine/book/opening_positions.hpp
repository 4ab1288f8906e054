#pragma once

#include <cstdint>
#include <vector>

#include "common/game/board.hpp"

/// The order in which the table of opening scores lists the positions of the classic board.
namespace connectn::engine {

/// A number that identifies a position. A position and its mirror image have the same key.
std::uint64_t opening_key(const Board& board, Seat to_move);

/// The keys of the positions from which the other seat's last move could have led to this one.
std::vector<std::uint64_t> parent_keys(const Board& board, Seat to_move);

/// For each number of pieces up to `depth`, the keys of all games in progress, in ascending order.
std::vector<std::vector<std::uint64_t>> opening_keys(int depth);

/// A score is stored as one letter: `=` for a draw, `A` for 1, `B` for 2, `a` for -1, and so on.
constexpr char score_letter(int score) {
  if (score == 0) return '=';
  return static_cast<char>(score > 0 ? 'A' + score - 1 : 'a' - score - 1);
}

constexpr int letter_score(char letter) {
  if (letter == '=') return 0;
  return letter < 'a' ? letter - 'A' + 1 : 'a' - letter - 1;
}

}  // namespace connectn::engine
