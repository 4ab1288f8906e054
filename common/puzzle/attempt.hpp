#pragma once

#include <expected>
#include <optional>
#include <string>
#include <vector>

#include "common/engine/search/stop.hpp"
#include "common/puzzle/puzzle.hpp"

/// The judgement of a player's move in a puzzle, or at a mistake of their own. In every position
/// here X has moved first, and the game is not over. The column that is tried must be open.
namespace connectn::puzzle {

struct Verdict {
  bool right = false;
  /// After a right move that leaves the puzzle unfinished: the longest defence, how many moves
  /// the player needs after it, and a column that wins so quickly.
  std::optional<int> reply;
  std::optional<int> in;
  std::optional<int> solution;
  /// After a wrong move: the columns that show why, starting with the opponent's.
  std::vector<int> refutation;
  /// One or two whole sentences. Those for a wrong move do not give the answer away.
  std::string text;

  bool operator==(const Verdict&) const = default;
};

using VerdictOrNone = std::expected<Verdict, NoPuzzle>;

/// A move is right if it wins within `in` moves, itself included.
VerdictOrNone judge_attempt(const Board& board, int in, int column,
                            const engine::ShouldStop& should_stop = {});

/// "Try again" at a turning point of a review, where `played` was the game's move. A column is
/// right if it keeps the best outcome or, where that is not proven, looks as good as the best.
/// Nothing is played out after it.
VerdictOrNone judge_retry(const Board& board, std::optional<int> played, int column,
                          const engine::ShouldStop& should_stop = {});

}  // namespace connectn::puzzle
