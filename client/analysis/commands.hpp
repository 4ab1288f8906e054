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
  /// `--hash MB`: the memory for the search's tables. At least 1.
  std::size_t hash_megabytes = 64;
  /// `--time SECONDS`: the longest search of one position. Left out, `solve` has no limit, and
  /// `analyze` takes 10 s for a position, or up to 2 s a move and a minute in all for a game.
  std::optional<std::chrono::duration<double>> time;
  /// `--stats`: nodes and time, on the error stream.
  bool stats = false;
  /// `--threads N`: from 1 to `most_threads`. Left out, one for each processor, up to 8.
  std::optional<std::size_t> threads;
};

inline constexpr int most_threads = 64;

/// Where a command writes.
struct Console {
  std::ostream& out;
  /// For errors, progress and statistics.
  std::ostream& err;
  /// Whether `err` is a terminal, on which progress can redraw one line.
  bool err_is_terminal = false;
};

/// Standard output and standard error.
Console standard_console();

/// A game to look back on. It need not have been played to its end.
struct PlayedGame {
  Shape shape;
  Seat first = Seat::x;
  /// Columns, counted from 0.
  std::vector<int> moves;
  PerSeat<std::string> names;
  Rules rules;
  /// `first` then owns the first piece, which the other seat dropped.
  bool swapped = false;
};

// Each command returns the program's exit status, and handles Ctrl-C itself while it runs.

/// `connectn solve`: reads one position a line and prints `POSITION SCORE`, in the same order.
int solve(const Shape& shape, const Options& options, std::istream& in, const Console& console);

/// `connectn analyze POSITION`: prints the board and what each column is worth.
int analyze_position(const Shape& shape, std::string_view position, const Options& options,
                     const Console& console);

/// `connectn analyze INVITE`: prints what each move was worth, and which changed the outcome.
int analyze_game(const PlayedGame& game, const Options& options, const Console& console);

}  // namespace connectn::client::analysis
