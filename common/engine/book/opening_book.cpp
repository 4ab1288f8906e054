#include "common/engine/book/opening_book.hpp"

#include <array>
#include <cstdint>
#include <unordered_map>

#include "common/engine/solver/grid.hpp"
#include "common/engine/solver/position.hpp"
#include "common/game/notation.hpp"

namespace connectn::engine {
namespace {

using BookGrid = Grid<std::uint64_t, book_shape.n>;
using ColumnsByKey = std::unordered_map<std::uint64_t, int>;

constexpr auto generated_lines = std::to_array<std::string_view>({
#include "common/engine/book/opening_book.inc"
});

std::uint64_t book_key(const BookGrid& grid, const Board& board, Seat seat) {
  const auto position = position_of(grid, board, seat);
  return grid.key(position.own, position.filled);
}

ColumnsByKey index_book() {
  const BookGrid grid(book_shape);
  ColumnsByKey columns;
  for (const std::string_view line : generated_lines) {
    Board board = parse_position(line, book_shape).value();
    const int column = board.moves().back();
    board.undo();
    const std::uint64_t key = book_key(grid, board, seat_to_move(board));
    columns.emplace(key, column);
    columns.emplace(grid.mirrored(key), book_shape.cols - 1 - column);
  }
  return columns;
}

}  // namespace

std::optional<int> book_column(const Board& board, Seat seat) {
  if (board.shape() != book_shape) return std::nullopt;
  static const ColumnsByKey columns = index_book();
  const auto found = columns.find(book_key(BookGrid(book_shape), board, seat));
  if (found == columns.end()) return std::nullopt;
  return found->second;
}

std::span<const std::string_view> book_lines() { return generated_lines; }

}  // namespace connectn::engine
