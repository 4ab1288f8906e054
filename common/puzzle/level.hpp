#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>

namespace connectn::puzzle {

/// What makes the puzzles of one level. Levels are counted from 1.
struct Level {
  /// How many moves the win takes.
  int least_in;
  int most_in;
  /// The loser is in the end forced to play under a threat.
  bool by_zugzwang;
  std::string_view description;
};

inline constexpr std::array<Level, 5> levels{{
    {2, 2, false, "a win in 2"},
    {3, 3, false, "a win in 3"},
    {4, 5, false, "a win in 4 or 5"},
    {6, 7, false, "a win in 6 or 7"},
    {8, 12, true, "a win in 8 to 12, by zugzwang"},
}};

inline constexpr int highest_level = levels.size();

constexpr const Level& level_numbered(int level) {
  return levels.at(static_cast<std::size_t>(level - 1));
}

/// The level of a puzzle that is won in so many moves.
constexpr int level_of_win(int in) {
  int level = 1;
  while (level < highest_level && in > level_numbered(level).most_in) ++level;
  return level;
}

/// How far a player has come. Three solved puzzles lead to the next level, and a miss undoes two,
/// so a player settles where they solve about two in three.
struct Progress {
  static constexpr int points_per_level = 3;
  static constexpr int most_points = highest_level * points_per_level - 1;

  /// What is saved. Any number is taken as the nearest from 0 to `most_points`.
  int points = 0;

  constexpr int level() const { return 1 + std::clamp(points, 0, most_points) / points_per_level; }

  /// After a puzzle of `puzzle_level`, which is lower than `level()` if the board had none so hard.
  /// Only the first try counts as `solved`.
  constexpr Progress after(int puzzle_level, bool solved) const {
    const int before = puzzle_level < level() ? (puzzle_level - 1) * points_per_level
                                              : std::clamp(points, 0, most_points);
    return {std::clamp(before + (solved ? 1 : -2), 0, most_points)};
  }

  bool operator==(const Progress&) const = default;
};

}  // namespace connectn::puzzle
