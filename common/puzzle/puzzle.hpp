#pragma once

#include <cstdint>
#include <expected>
#include <string>
#include <vector>

#include "common/engine/search/stop.hpp"
#include "common/game/board.hpp"
#include "common/puzzle/level.hpp"

/// Positions with a proven win to find, on any board. Every front end uses these judgements.
namespace connectn::puzzle {

/// After `moves`, of which X made the first, the side to move wins in `in` moves of its own, and
/// `solution` is the only column that wins so quickly.
struct Puzzle {
  Shape shape;
  std::vector<int> moves;
  int solution = 0;
  int in = 0;

  Board board() const { return replay_moves(shape, Seat::x, moves).value(); }
  int level() const { return level_of_win(in); }

  bool operator==(const Puzzle&) const = default;
};

/// Why there is no puzzle, or no verdict on an attempt.
enum class NoPuzzle : std::uint8_t {
  nobody_can_win,
  /// Many games were tried, and none had a puzzle of the level asked for.
  none_of_that_level,
  /// The same for every level from the one asked for down to the first.
  none_of_any_level,
  game_over,
  no_win,
  several_solutions,
  /// The proof takes more than the fixed amount of work, or the caller stopped it.
  too_deep,
};

/// One or two whole sentences.
std::string describe(NoPuzzle reason, const Shape& shape);

using PuzzleOrNone = std::expected<Puzzle, NoPuzzle>;

/// A proof about a position that somebody brings may take this much work: under a second, and no
/// more than one position of a review, with which it takes turns on a server.
inline constexpr std::uint64_t work_for_a_position = 5'000'000;

/// The puzzle that a position is, as when somebody opens a link to one. X has moved first.
PuzzleOrNone puzzle_in(const Board& board, const engine::ShouldStop& should_stop = {});

}  // namespace connectn::puzzle
