#include "common/competition/random_opening.hpp"

#include <random>

namespace connectn::competition {
namespace {

/// Random moves can run into a dead end that others would have avoided.
constexpr int opening_attempts = 8;

bool has_immediate_win(Board& board) {
  for (int column = 0; column < board.shape().cols; ++column) {
    if (!board.drop(column, seat_to_move(board))) continue;
    const bool wins = board.winner().has_value();
    board.undo();
    if (wins) return true;
  }
  return false;
}

/// Plays a random move after which the game is still open, if there is one.
bool play_quiet_move(Board& board, std::mt19937_64& random) {
  const auto cols = static_cast<std::uint64_t>(board.shape().cols);
  // The standard fixes what the generator gives, but not what its distributions make of that.
  const std::uint64_t start = random() % cols;
  for (std::uint64_t step = 0; step < cols; ++step) {
    if (!board.drop(static_cast<int>((start + step) % cols), seat_to_move(board))) continue;
    if (!board.winner() && !board.full() && !has_immediate_win(board)) return true;
    board.undo();
  }
  return false;
}

}  // namespace

std::vector<int> random_opening(Shape shape, int plies, std::uint64_t seed) {
  std::mt19937_64 random(seed);
  std::vector<int> longest;
  for (int attempt = 0; attempt < opening_attempts && std::ssize(longest) < plies; ++attempt) {
    Board board(shape);
    while (board.ply() < plies) {
      if (!play_quiet_move(board, random)) break;
    }
    if (board.moves().size() > longest.size()) longest = board.moves();
  }
  return longest;
}

}  // namespace connectn::competition
