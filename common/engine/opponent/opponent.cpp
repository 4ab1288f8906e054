#include "common/engine/opponent/opponent.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdlib>

#include "common/engine/analysis/swap_rule.hpp"
#include "common/engine/lookahead/deepening.hpp"
#include "common/engine/opponent/beginner.hpp"
#include "common/engine/opponent/expert.hpp"
#include "common/engine/solver/solver.hpp"

namespace connectn::engine {
namespace {

using namespace std::chrono_literals;

/// From level 2 up.
constexpr std::array<Deepening::Style, 4> level_styles{{
    {.depth = 1, .noise = 120},
    {.depth = 3, .noise = 60},
    {.depth = 6, .noise = 30},
    {.depth = Lookahead::deepest, .noise = 10},
}};

/// The lower levels' rule of thumb: the nearer the middle, the better, and the middle quarter is
/// too good to leave to the other player.
ColumnEvaluations guessed_first_moves(const Shape& shape) {
  const int width = shape.cols;
  ColumnEvaluations evaluations;
  for (int column = 0; column < width; ++column) {
    const int off_centre = std::abs(2 * column + 1 - width);
    const bool is_central = 4 * off_centre <= width;
    const bool is_beside_those = 4 * (off_centre - 2) <= width;
    evaluations.emplace_back(Evaluation{.estimate = is_central ? 1 : (is_beside_those ? 0 : -1)});
  }
  return evaluations;
}

ColumnEvaluations searched_first_moves(const Shape& shape, std::size_t memory_bytes,
                                       const ShouldStop& should_stop) {
  // About a second, which leaves time for a move if it does not swap.
  int polls_left = 1200;
  Analyst analyst(memory_bytes);
  return first_move_evaluations(
      shape, analyst, [&] { return --polls_left <= 0 || (should_stop && should_stop()); });
}

}  // namespace

std::chrono::milliseconds think_time(int level, const Board& board,
                                     std::optional<std::chrono::milliseconds> clock_left,
                                     std::chrono::milliseconds increment) {
  // These leave room to deliver the move within 3 s and 1 s.
  const auto usual = level >= strongest_level ? 2700ms : 800ms;
  if (!clock_left) return usual;
  // Time also passes outside the search, and every move to come will cost that again.
  constexpr auto delivery = 10ms;
  const int own_moves_left = (board.shape().cells() - board.ply() + 1) / 2;
  const auto reserve = 200ms + std::max(delivery - increment, 0ms) * own_moves_left;
  const auto spendable = *clock_left - reserve;
  // The last moves of a game need little thought, if they are played at all.
  constexpr int most_moves_planned = 20;
  const int shares = std::min(own_moves_left / 2, most_moves_planned) + 2;
  const auto planned = spendable / shares + std::max(increment - delivery, 0ms);
  // The increment only arrives after the move, so the clock must cover all of it.
  return std::clamp(std::min(planned, spendable / 2), 0ms, usual);
}

struct Opponent::Tables {
  explicit Tables(std::size_t memory_bytes)
      : lookahead_bytes(std::min(memory_bytes / 8, std::size_t{4} << 20)),
        tree_bytes(std::min(memory_bytes / 8, std::size_t{8} << 20)),
        solver(memory_bytes - lookahead_bytes - tree_bytes) {}

  std::size_t lookahead_bytes;
  std::size_t tree_bytes;
  Solver solver;
};

Opponent::Opponent(std::size_t memory_bytes) : tables_(std::make_unique<Tables>(memory_bytes)) {}

Opponent::~Opponent() = default;

int Opponent::choose(const Board& board, Seat seat, int level, std::uint64_t seed,
                     const ShouldStop& should_stop) {
  assert(!board.winner() && !board.full());
  assert(level >= weakest_level && level <= strongest_level);
  // A caller may use one seed for a whole game.
  SeededRandom random(split_mix(seed) + static_cast<std::uint64_t>(board.ply()));
  if (level == weakest_level) return beginners_column(board, seat, random);

  Effort effort(should_stop);
  const std::size_t memory_bytes = tables_->lookahead_bytes / (level == strongest_level ? 1 : 16);
  Deepening::Style style = level_styles[static_cast<std::size_t>(level - 2)];
  if (level == strongest_level) style.network = Network::trained_for(board.shape());
  Deepening deepening(board, seat, style, random, memory_bytes);
  if (level == strongest_level) {
    return experts_column(board, seat, deepening, tables_->solver, tables_->tree_bytes, random,
                          effort);
  }
  deepening.think(effort);
  return deepening.best();
}

std::optional<int> Opponent::choose_or_swap(const Board& board, Seat seat,
                                            std::optional<SwapState> swap, int level,
                                            std::uint64_t seed, const ShouldStop& should_stop) {
  const bool opens = swap == SwapState::allowed && board.ply() == 0;
  if (opens || swap == SwapState::open) {
    const ColumnEvaluations first_moves =
        level == strongest_level
            ? searched_first_moves(board.shape(), tables_->lookahead_bytes, should_stop)
            : guessed_first_moves(board.shape());
    if (opens) {
      const std::vector<int> columns = fairest_columns(first_moves);
      return columns[split_mix(seed) % columns.size()];
    }
    if (favours_swapping(first_moves, board.moves().front())) return std::nullopt;
  }
  return choose(board, seat, level, seed, should_stop);
}

}  // namespace connectn::engine
