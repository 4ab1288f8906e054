#include "common/engine/opponent/opponent.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "common/engine/book/opening_scores.hpp"
#include "common/game/game_clock.hpp"
#include "tests/common/engine/duel.hpp"
#include "tests/common/engine/reference.hpp"
#include "tests/support/property.hpp"

namespace connectn::engine {
namespace {

using namespace std::chrono_literals;
using test::mover;
using test::pick;
using test::stop_after;

constexpr std::size_t opponent_bytes = std::size_t{2} << 20;

int chosen(const Board& board, int level, int seed, const ShouldStop& should_stop) {
  return Opponent(opponent_bytes)
      .choose(board, mover(board), level, static_cast<std::uint64_t>(seed), should_stop);
}

std::set<int> winning_columns(Board board, Seat seat) {
  std::set<int> columns;
  for (int column = 0; column < board.shape().cols; ++column) {
    if (!board.drop(column, seat)) continue;
    if (board.winner()) columns.insert(column);
    board.undo();
  }
  return columns;
}

TEST(Opponent, PlaysAnOpenColumnOnAnyBoardHoweverSoonItIsStopped) {
  test::for_all(300, [] {
    const Shape shape{pick(1, 12), pick(1, 12), pick(1, 13)};
    const Board board = test::random_game(shape, pick(1, shape.cells()));
    RC_ASSERT(board.is_open(chosen(board, pick(1, 5), pick(0, 99), stop_after(1))));
  });
}

TEST(Opponent, FromLevelTwoTakesEveryWinAndBlocksEverySingleThreat) {
  int wins = 0;
  int blocks = 0;
  test::for_all(60, [&] {
    const int level = pick(2, 5);
    // Careless play leaves threats lying about.
    const test::Player careless = [&](const Board& board, Seat seat) {
      const auto own = winning_columns(board, seat);
      const auto theirs = winning_columns(board, other(seat));
      if (!own.empty()) {
        RC_ASSERT(own.contains(chosen(board, level, board.ply(), stop_after(1))));
        ++wins;
      } else if (theirs.size() == 1) {
        RC_ASSERT(theirs.contains(chosen(board, level, board.ply(), stop_after(1))));
        ++blocks;
      }
      return chosen(board, weakest_level, pick(0, 999), {});
    };
    test::play_out(Board({pick(3, 9), pick(3, 12), pick(2, 5)}), Seat::x, {careless, careless});
  });
  EXPECT_GT(wins, 30);
  EXPECT_GT(blocks, 30);
}

TEST(Opponent, LevelOneOftenLosesToFourInOneColumn) {
  int lost = 0;
  for (int seed = 0; seed < 100; ++seed) {
    Board board;
    while (!board.winner() && board.drop(3, Seat::x) && !board.winner()) {
      ASSERT_TRUE(board.drop(chosen(board, weakest_level, seed, {}), Seat::o));
    }
    if (board.winner() == Seat::x) ++lost;
  }
  EXPECT_GT(lost, 20);
  EXPECT_LT(lost, 70);
}

TEST(Opponent, LevelFiveKeepsTheBestOutcome) {
  test::for_all(150, [] {
    Board board = test::random_small_position();
    test::Minimax minimax;
    const int played = minimax.score_of_column(board, chosen(board, 5, pick(0, 99), {}));
    RC_ASSERT(std::clamp(played, -1, 1) == std::clamp(minimax.score(board), -1, 1));
  });
}

TEST(Opponent, LevelFiveAnswersEveryFirstMovePerfectlyAndAtOnce) {
  for (const char* first : {"1", "2", "3", "4"}) {
    const Board board = test::position(first, Shape{});
    int polls = 0;
    const int column = chosen(board, strongest_level, 0, [&] { return ++polls > 0; });
    EXPECT_EQ(opening_score_of_column(board, Seat::o, column).low,
              opening_score(board, Seat::o).high);
    EXPECT_EQ(polls, 0);
  }
}

TEST(Opponent, GamesVaryWithTheSeedAndOnlyWithIt) {
  for (int level = weakest_level; level <= strongest_level; ++level) {
    const auto game = [&](int seed) {
      const test::Player steady = [](const Board& board, Seat) { return chosen(board, 3, 0, {}); };
      const test::Player varied = [&](const Board& board, Seat) {
        return chosen(board, level, seed, stop_after(4));
      };
      return test::play_out(Board(), Seat::x, {steady, varied}).moves();
    };
    const std::set games{game(1), game(2), game(3), game(4), game(5), game(6)};
    EXPECT_GE(games.size(), 3U) << "level " << level;
    EXPECT_TRUE(games.contains(game(1))) << "level " << level;
  }
}

TEST(Opponent, EachLevelBeatsTheOneBelow) {
  for (int level = weakest_level + 1; level <= strongest_level; ++level) {
    EXPECT_GE(test::play_match({}, level, 30, 4).percent(), 65) << "level " << level;
  }
}

TEST(Opponent, AsksNoMoreOnceToldToStop) {
  for (const Shape shape : {Shape{7, 7, 4}, Shape{100, 100, 5}, Shape{100, 100, 60}}) {
    int polls = 0;
    chosen(test::position("1", shape), strongest_level, 0, [&] { return ++polls >= 10; });
    EXPECT_EQ(polls, 10);
  }
}

TEST(ThinkTime, LeavesRoomToAnswerInTime) {
  for (int level = weakest_level; level <= strongest_level; ++level) {
    const auto promised = level == strongest_level ? 3s : 1s;
    EXPECT_LT(think_time(level, Board(), std::nullopt), promised);
    EXPECT_EQ(think_time(level, Board(), 24h), think_time(level, Board(), std::nullopt));
  }
}

struct ClockUse {
  Millis thought{};
  Millis granted{};
  /// The least that the clock showed as a move arrived.
  Millis lowest = Millis::max();
};

/// Level 5 thinks for as long as it may, and then each move takes `delivery` to arrive.
ClockUse use_of_clock(Shape shape, int plies, TimeControl control, Millis delivery) {
  ClockUse use{.granted = control.initial};
  Millis left = control.initial;
  for (Board board({shape.rows, shape.cols, 101}); board.ply() < plies;) {
    if (mover(board) == Seat::x) {
      const Millis time = think_time(strongest_level, board, left, control.increment);
      use.thought += time;
      use.granted += control.increment;
      use.lowest = std::min(use.lowest, left - time - delivery);
      left += control.increment - time - delivery;
    }
    board.drop(board.ply() % shape.cols, mover(board)).value();
  }
  return use;
}

TEST(ThinkTime, NeverUsesUpTheClock) {
  EXPECT_GT(use_of_clock({20, 20}, 400, {5s, 0s}, 8ms).lowest, 100ms);
  EXPECT_GT(use_of_clock({100, 100}, 10'000, {60s, 0s}, 8ms).lowest, 100ms);
  for (const Shape shape : {Shape{}, Shape{9, 11}, Shape{100, 100}}) {
    for (const TimeControl control : {TimeControl{5s, 250ms}, {1s, 10ms}, {300ms, 1s}, {1s, 60s}}) {
      EXPECT_GT(use_of_clock(shape, shape.cells(), control, 8ms).lowest, 100ms);
    }
    // A distant server, or a busy machine.
    EXPECT_GT(use_of_clock(shape, shape.cells(), {5s, 250ms}, 200ms).lowest, 0ms);
  }
}

TEST(ThinkTime, MovesAtOnceWithHardlyAnyTimeLeft) {
  for (const Millis left : {-1000ms, 0ms, 150ms}) {
    EXPECT_EQ(think_time(strongest_level, Board(), left), 0ms);
    EXPECT_EQ(think_time(strongest_level, Board(), left, 10s), 0ms);
  }
}

TEST(ThinkTime, UsesMostOfAClockWithAnIncrement) {
  // Few games fill the board.
  for (const auto& [shape, plies] : {std::pair{Shape{}, 30}, {{9, 11}, 60}, {{100, 100}, 60}}) {
    const ClockUse use = use_of_clock(shape, plies, {5s, 250ms}, 1ms);
    EXPECT_GT(use.thought, use.granted * 4 / 5) << shape.rows << " rows";
  }
}

}  // namespace
}  // namespace connectn::engine
