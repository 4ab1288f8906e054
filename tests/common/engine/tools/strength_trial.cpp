#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <ctime>
#include <exception>
#include <stdexcept>
#include <string_view>

#include "common/engine/lookahead/deepening.hpp"
#include "tests/common/engine/duel.hpp"
#include "tests/common/engine/tools/arguments.hpp"
#include "tests/common/engine/tools/monte_carlo.hpp"

namespace connectn::test {
namespace {

using Nanoseconds = std::chrono::nanoseconds;

Nanoseconds thread_time() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return std::chrono::seconds(now.tv_sec) + Nanoseconds(now.tv_nsec);
}

/// Gives a player the same processor time for each move, setting up and freeing included. What a
/// move takes beyond that comes off the next, and what it leaves is lost.
class MoveTimer {
 public:
  explicit MoveTimer(Nanoseconds per_move) : per_move_(per_move) {}

  int time(const auto& choose) {
    const Nanoseconds start = thread_time();
    const Nanoseconds deadline = start + per_move_ - debt_;
    const int column = choose([deadline] { return thread_time() >= deadline; });
    const Nanoseconds end = thread_time();
    debt_ = std::max(end - deadline, Nanoseconds{});
    used_ += end - start;
    ++moves_;
    return column;
  }

  double mean_milliseconds() const {
    return std::chrono::duration<double, std::milli>(used_).count() / moves_;
  }

 private:
  Nanoseconds per_move_;
  Nanoseconds debt_{};
  Nanoseconds used_{};
  int moves_ = 0;
};

/// Whether either seat can force a quick win, as with two pieces side by side in an open bottom
/// row. Such an opening gives each player one game, however well they play.
bool is_decided(const Board& board) {
  if (board.winner() || board.full()) return true;
  engine::SeededRandom random(0);
  engine::Deepening deepening(board, seat_to_move(board), {.depth = 8}, random, 1 << 16);
  engine::Effort effort;
  deepening.think(effort);
  return deepening.decided();
}

Board random_opening(Shape shape, int plies, std::uint64_t seed) {
  constexpr int most_tries = 1000;
  engine::SeededRandom random(seed);
  for (int tries = 0; tries < most_tries; ++tries) {
    Board board(shape);
    while (board.ply() < plies && !board.winner() && !board.full()) {
      const int column = random.below(shape.cols);
      if (board.is_open(column)) board.drop(column, seat_to_move(board)).value();
    }
    if (!is_decided(board)) return board;
  }
  throw std::runtime_error("every opening of that length is already decided on this board");
}

void print(std::string_view name, const MatchResult& result) {
  fmt::print("{}: {:.1f}% (+{} ={} -{})\n", name, result.percent(), result.wins, result.draws,
             result.losses);
}

}  // namespace
}  // namespace connectn::test

int main(int argc, char** argv) try {
  using namespace connectn;
  const test::Arguments arguments(
      argc, argv,
      "usage: strength_trial [ROWS COLS N [GAMES [MILLISECONDS [SEED [PLIES [LEVEL]]]]]]\n"
      "Level 5 plays the plain Monte Carlo tree search, or LEVEL, with the same processor time\n"
      "for a move. Each opening is PLIES random moves that leave no quick win, and is played from\n"
      "both seats. The defaults are 7 9 4, 200 games, 20 ms, seed 1 and the empty board.\n");
  const Shape shape{arguments.number(0, 7), arguments.number(1, 9), arguments.number(2, 4)};
  const int games = arguments.number(3, 200);
  const std::chrono::milliseconds per_move(arguments.number(4, 20));
  const std::uint64_t first_seed =
      engine::split_mix(static_cast<std::uint64_t>(arguments.number(5, 1)));
  const int plies = arguments.number(6, 0);
  const int rivals_level = arguments.number(7, 0);
  if (rivals_level > engine::strongest_level) arguments.refuse("LEVEL must be from 1 to 5");

  engine::Opponent opponent;
  engine::Opponent rival;
  test::MoveTimer experts_timer(per_move);
  test::MoveTimer rivals_timer(per_move);
  PerSeat<test::MatchResult> by_seat;
  test::MatchResult total;
  for (int game = 0; game < games; ++game) {
    const std::uint64_t seed = engine::split_mix(first_seed + static_cast<std::uint64_t>(game / 2));
    const Seat experts_seat = game % 2 == 0 ? Seat::x : Seat::o;
    const test::Player player = [&](const Board& board, Seat seat) {
      if (seat == experts_seat) {
        return experts_timer.time([&](const engine::ShouldStop& should_stop) {
          return opponent.choose(board, seat, engine::strongest_level, seed, should_stop);
        });
      }
      return rivals_timer.time([&](const engine::ShouldStop& should_stop) {
        if (rivals_level != 0) return rival.choose(board, seat, rivals_level, seed, should_stop);
        return test::MonteCarlo(board, seat, seed + static_cast<std::uint64_t>(board.ply()))
            .choose(should_stop);
      });
    };
    const Board opening = test::random_opening(shape, plies, seed);
    const auto winner = test::play_out(opening, seat_to_move(opening), {player, player}).winner();
    by_seat[experts_seat].add(winner, experts_seat);
    total.add(winner, experts_seat);
  }
  test::print("moving first", by_seat[Seat::x]);
  if (games > 1) test::print("moving second", by_seat[Seat::o]);
  test::print("both", total);
  fmt::print("mean time for a move: level 5 {:.1f} ms, its rival {:.1f} ms\n",
             experts_timer.mean_milliseconds(), rivals_timer.mean_milliseconds());
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
