#include "common/engine/book/opening_scores.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <optional>
#include <string_view>
#include <tuple>

#include "common/engine/book/opening_book.hpp"
#include "common/engine/book/opening_positions.hpp"

namespace connectn::engine {
namespace {

constexpr auto letters_by_ply = std::to_array<std::string_view>({
#include "common/engine/book/opening_scores.inc"
});

std::optional<int> listed_score(int ply, std::uint64_t key) {
  static const auto keys_by_ply = opening_keys(opening_depth());
  const auto& keys = keys_by_ply[static_cast<std::size_t>(ply)];
  const std::string_view letters = letters_by_ply[static_cast<std::size_t>(ply)];
  assert(letters.size() == keys.size());
  const auto found = std::ranges::lower_bound(keys, key);
  if (found == keys.end() || *found != key) return std::nullopt;
  return letter_score(letters[static_cast<std::size_t>(found - keys.begin())]);
}

}  // namespace

int opening_depth() { return static_cast<int>(letters_by_ply.size()) - 1; }

ScoreRange opening_score(const Board& board, Seat to_move) {
  ScoreRange range = ScoreRange::possible(board);
  if (board.shape() != book_shape) return range;
  if (board.ply() <= opening_depth()) {
    const auto score = listed_score(board.ply(), opening_key(board, to_move));
    if (score) range = {*score, *score};
  } else if (board.ply() == opening_depth() + 1) {
    // No move is worth more than the position that it was made in.
    for (const std::uint64_t parent : parent_keys(board, to_move)) {
      const auto score = listed_score(opening_depth(), parent);
      if (score) range.low = std::max(range.low, -*score);
    }
  }
  return range;
}

ScoreRange opening_score_of_column(const Board& board, Seat to_move, int column) {
  const ScoreRange possible = ScoreRange::possible(board);
  if (board.shape() != book_shape || board.ply() > opening_depth()) return possible;
  Board next = board;
  std::ignore = next.drop(column, to_move).value();
  if (next.winner()) return {possible.high, possible.high};
  return opening_score(next, other(to_move)).reversed();
}

std::vector<int> best_opening_columns(const Board& board, Seat to_move) {
  if (board.ply() >= opening_depth()) return {};
  const ScoreRange best = opening_score(board, to_move);
  if (board.shape() != book_shape || !best.exact()) return {};
  std::vector<int> columns;
  for (int column = 0; column < book_shape.cols; ++column) {
    if (board.is_open(column) && opening_score_of_column(board, to_move, column) == best) {
      columns.push_back(column);
    }
  }
  return columns;
}

}  // namespace connectn::engine
