#include <fmt/format.h>

#include <chrono>
#include <cstdio>
#include <exception>
#include <string>

#include "common/engine/book/opening_book.hpp"
#include "common/engine/search/seeded_random.hpp"
#include "common/game/notation.hpp"
#include "tests/common/engine/duel.hpp"
#include "tests/common/engine/tools/arguments.hpp"

int main(int argc, char** argv) try {
  using namespace connectn;
  const test::Arguments arguments(
      argc, argv,
      "usage: first_seat_trial [GAMES]\n"
      "Level 5 moves first on 6 x 7, 1000 times by default, with empty tables for every move.\n"
      "Each reply comes from a level picked at random. Prints its slowest move in processor\n"
      "time, and fails unless it wins every game.\n");
  const int games = arguments.number(0, 1000);
  constexpr std::size_t memory_bytes = std::size_t{16} << 20;

  engine::SeededRandom random(1);
  const auto seed = [&] { return static_cast<std::uint64_t>(random.below(1'000'000)); };
  double slowest = 0;
  std::string slowest_position;
  const test::Player expert = [&](const Board& board, Seat seat) {
    const std::chrono::duration<double> allowed =
        engine::think_time(engine::strongest_level, board, std::nullopt);
    const double start = test::cpu_seconds();
    const auto taken = [&] { return test::cpu_seconds() - start; };
    const int column =
        engine::Opponent(memory_bytes).choose(board, seat, engine::strongest_level, seed(), [&] {
          return taken() >= allowed.count();
        });
    if (taken() > slowest) {
      slowest = taken();
      slowest_position = position_text(board.moves(), board.shape());
    }
    return column;
  };
  engine::Opponent opponent(memory_bytes);
  const test::Player challenger = [&](const Board& board, Seat seat) {
    const int level = engine::weakest_level + random.below(engine::strongest_level);
    return opponent.choose(board, seat, level, seed(), test::stop_after(3));
  };

  int won = 0;
  for (int game = 0; game < games; ++game) {
    const Board end = test::play_out(Board(engine::book_shape), Seat::x, {expert, challenger});
    if (end.winner() == Seat::x) {
      ++won;
    } else {
      fmt::print("not won: {}\n", position_text(end.moves(), end.shape()));
    }
  }
  fmt::print("won {} of {}; the slowest move took {:.0f} ms, in {}\n", won, games, 1000 * slowest,
             slowest_position);
  return won == games ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
