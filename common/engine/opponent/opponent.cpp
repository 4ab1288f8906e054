#include "common/engine/opponent/opponent.hpp"

#include <algorithm>
#include <array>
#include <cassert>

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

}  // namespace

std::chrono::milliseconds think_time(int level, const Board& board,
                                     std::optional<std::chrono::milliseconds> clock_left) {
  // These leave room to deliver the move within 3 s and 1 s.
  const auto usual = level >= strongest_level ? 2700ms : 800ms;
  if (!clock_left) return usual;
  // Each move takes a share of what is left, so the clock never runs out. The reserve is for
  // the time that passes outside the search, which every move to come will cost again.
  constexpr int most_moves_planned = 30;
  const int own_moves_left = (board.shape().cells() - board.ply() + 1) / 2;
  const auto reserve = 200ms + 10ms * own_moves_left;
  const int shares = std::min(own_moves_left, most_moves_planned) + 1;
  return std::clamp((*clock_left - reserve) / shares, 0ms, usual);
}

struct Opponent::Tables {
  explicit Tables(std::size_t memory_bytes)
      : lookahead_bytes(std::min(memory_bytes / 8, std::size_t{4} << 20)),
        solver(memory_bytes - lookahead_bytes) {}

  std::size_t lookahead_bytes;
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
  Deepening deepening(board, seat, level_styles[static_cast<std::size_t>(level - 2)], random,
                      memory_bytes);
  if (level == strongest_level)
    return experts_column(board, seat, deepening, tables_->solver, effort);
  deepening.think(effort);
  return deepening.best();
}

}  // namespace connectn::engine
