#include "common/engine/book/opening_positions.hpp"

#include <algorithm>

#include "common/engine/book/opening_book.hpp"
#include "common/engine/solver/grid.hpp"
#include "common/engine/solver/position.hpp"

namespace connectn::engine {
namespace {

using ClassicGrid = Grid<std::uint64_t, book_shape.n>;

struct KeyedPosition {
  std::uint64_t key;
  Position<std::uint64_t> position;
};

std::uint64_t symmetric_key(const ClassicGrid& grid, std::uint64_t own, std::uint64_t filled) {
  const std::uint64_t key = grid.key(own, filled);
  return std::min(key, grid.mirrored(key));
}

KeyedPosition keyed(const ClassicGrid& grid, const Position<std::uint64_t>& position) {
  return {symmetric_key(grid, position.own, position.filled), position};
}

/// The positions without duplicates, in the order of their keys.
std::vector<KeyedPosition> children_of(const ClassicGrid& grid,
                                       const std::vector<KeyedPosition>& parents) {
  std::vector<KeyedPosition> children;
  for (const auto& [key, position] : parents) {
    std::uint64_t moves = grid.playable(position.filled) & ~position.own_threats;
    for (; moves != 0; moves = without_lowest_bit(moves)) {
      children.push_back(keyed(grid, position_after(grid, position, lowest_bit(moves))));
    }
  }
  std::ranges::sort(children, {}, &KeyedPosition::key);
  children.erase(std::ranges::unique(children, {}, &KeyedPosition::key).begin(), children.end());
  return children;
}

}  // namespace

std::uint64_t opening_key(const Board& board, Seat to_move) {
  const ClassicGrid grid(book_shape);
  return keyed(grid, position_of(grid, board, to_move)).key;
}

std::vector<std::uint64_t> parent_keys(const Board& board, Seat to_move) {
  const ClassicGrid grid(book_shape);
  const auto position = position_of(grid, board, to_move);
  std::vector<std::uint64_t> keys;
  std::uint64_t tops = position.theirs() & ~(position.filled >> 1);
  for (; tops != 0; tops = without_lowest_bit(tops)) {
    const std::uint64_t move = lowest_bit(tops);
    keys.push_back(symmetric_key(grid, position.theirs() ^ move, position.filled ^ move));
  }
  return keys;
}

std::vector<std::vector<std::uint64_t>> opening_keys(int depth) {
  const ClassicGrid grid(book_shape);
  std::vector<std::vector<std::uint64_t>> keys_by_ply;
  std::vector positions{keyed(grid, position_of(grid, Board(book_shape), Seat::x))};
  for (int ply = 0; ply <= depth; ++ply) {
    if (ply > 0) positions = children_of(grid, positions);
    auto& keys = keys_by_ply.emplace_back(positions.size());
    std::ranges::transform(positions, keys.begin(), &KeyedPosition::key);
  }
  return keys_by_ply;
}

}  // namespace connectn::engine
