#pragma once

#include <chrono>
#include <cstddef>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/game/game_types.hpp"

namespace connectn::client::analysis {

/// The flags that `solve` and `analyze` share.
struct Options {
  /// `--hash MB`: the memory for the search's tables, which must be at least 1 MB. The default
  /// is 64.
  std::optional<std::size_t> hash_megabytes;
  /// `--time SECONDS`: the longest search of one position. By default `solve` has no limit, and
  /// `analyze` takes 10 s for a position, or up to 2 s a move and a minute in all for a game
  /// that does not get the standard review.
  std::optional<std::chrono::duration<double>> time;
  /// `--stats`: whether to print the nodes and the time to the error stream.
  bool stats = false;
  /// `--threads N`: from 1 to `most_threads`. The default is one for each processor, up to 8.
  std::optional<std::size_t> threads;

  /// Whether a game gets the review that the page and `replay` give, whose searches are fixed.
  bool wants_standard_review() const { return !hash_megabytes && !time && !threads; }
};

inline constexpr int most_threads = 64;

/// Where a command writes.
struct Console {
  std::ostream& out;
  /// This stream takes errors, progress and statistics.
  std::ostream& err;
  /// Whether `err` is a terminal, on which progress can redraw one line.
  bool err_is_terminal = false;
};

/// Standard output and standard error.
Console standard_console();

/// A game to analyse, which may be unfinished.
struct PlayedGame {
  Shape shape;
  Seat first = Seat::x;
  /// The columns that were played, counted from 0.
  std::vector<int> moves;
  PerSeat<std::string> names;
  Rules rules;
  /// Whether the first piece was taken over under the swap rule. If so, `first` is the seat that
  /// took the piece, and the other seat dropped it.
  bool swapped = false;
};

// Each command returns the program's exit status, and handles Ctrl-C itself while it runs.

/// `connectn solve`: reads one position a line and prints `POSITION SCORE`, in the same order.
int solve(const Shape& shape, const Options& options, std::istream& in, const Console& console);

/// `connectn analyze POSITION`: prints the board and each column's evaluation. If the game is over
/// in that position, this reviews it as `analyze_game` does.
int analyze_position(const Shape& shape, std::string_view position, const Options& options,
                     const Console& console);

/// `connectn analyze INVITE`: prints each move's evaluation, and the moves that changed the
/// outcome.
int analyze_game(const PlayedGame& game, const Options& options, const Console& console);

}  // namespace connectn::client::analysis
