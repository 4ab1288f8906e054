#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

#include "common/engine/search/stop.hpp"
#include "common/game/board.hpp"
#include "common/game/game_types.hpp"

namespace connectn::engine {

inline constexpr int weakest_level = 1;
inline constexpr int usual_level = 3;
inline constexpr int strongest_level = 5;

/// How long the computer should think about a move, given what is left on its clock and what
/// each move adds to it.
std::chrono::milliseconds think_time(int level, const Board& board,
                                     std::optional<std::chrono::milliseconds> clock_left,
                                     std::chrono::milliseconds increment = {});

/// The computer player. One object serves any number of games, on one thread at a time.
class Opponent {
 public:
  /// The search tables stay within `memory_bytes`, and are only allocated once needed.
  explicit Opponent(std::size_t memory_bytes = std::size_t{64} << 20);
  ~Opponent();

  /// Chooses a column for `seat`, in a game that is not over. The column is open, however soon the
  /// search is stopped. The seed picks among equally good moves.
  int choose(const Board& board, Seat seat, int level, std::uint64_t seed,
             const ShouldStop& should_stop);

  /// The same in a game that may have the swap rule. An empty result means "swap".
  std::optional<int> choose_or_swap(const Board& board, Seat seat, std::optional<SwapState> swap,
                                    int level, std::uint64_t seed, const ShouldStop& should_stop);

 private:
  struct Tables;
  std::unique_ptr<Tables> tables_;
};

}  // namespace connectn::engine
