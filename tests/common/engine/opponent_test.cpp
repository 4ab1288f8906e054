#include "common/engine/opponent/opponent.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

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
  for (const Shape shape : {Shape{}, Shape{100, 100, 5}, Shape{100, 100, 60}}) {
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

TEST(ThinkTime, NeverUsesUpTheClock) {
  constexpr auto delivery = 8ms;
  Board board({20, 20, 21});
  std::chrono::milliseconds left = 5s;
  while (!board.full()) {
    if (mover(board) == Seat::x) left -= think_time(strongest_level, board, left) + delivery;
    ASSERT_TRUE(board.drop(board.ply() % 20, mover(board)));
  }
  EXPECT_GT(left, 100ms);
  EXPECT_EQ(think_time(strongest_level, Board(), -1s), 0ms);
}

}  // namespace
}  // namespace connectn::engine
