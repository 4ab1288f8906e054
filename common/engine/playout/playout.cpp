#include "common/engine/playout/playout.hpp"

#include <cstddef>
#include <cstdint>
#include <span>

namespace connectn::engine {
namespace {

enum class Harm : std::uint8_t { none, wastes_own_threat, loses };

Harm harm_of(const PlayoutBoard& board, int column) {
  const Seat seat = board.to_move();
  if (board.wins_above(column, 1, other(seat))) return Harm::loses;
  // Of two threats on top of each other, only one can be blocked.
  const bool is_blocked = board.wins_above(column, 1, seat) && !board.wins_above(column, 2, seat);
  return is_blocked ? Harm::wastes_own_threat : Harm::none;
}

int least_harmful_column(const PlayoutBoard& board, SeededRandom& random) {
  const std::span<const int> open = board.open_columns();
  const auto start = static_cast<std::size_t>(random.below(static_cast<int>(open.size())));
  int best = open[start];
  Harm least = harm_of(board, best);
  for (std::size_t step = 1; least != Harm::none && step < open.size(); ++step) {
    const int column = open[(start + step) % open.size()];
    if (const Harm harm = harm_of(board, column); harm < least) {
      best = column;
      least = harm;
    }
  }
  return best;
}

}  // namespace

std::optional<Seat> play_out(PlayoutBoard& board, SeededRandom& random) {
  while (!board.open_columns().empty()) {
    const Seat seat = board.to_move();
    if (board.winning_column(seat)) return seat;
    const std::optional<int> block = board.winning_column(other(seat));
    board.play(block ? *block : least_harmful_column(board, random));
  }
  return std::nullopt;
}

}  // namespace connectn::engine
