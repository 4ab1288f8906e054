#include "common/game/game.hpp"

#include <gmock/gmock.h>

namespace connectn::test {
namespace {

using namespace std::chrono_literals;
using enum Seat;
using enum OfferKind;

constexpr TimePoint t0{1h};

Game game_after(std::initializer_list<int> columns, const Settings& settings = {}) {
  Game game(settings);
  game.start();
  for (const int column : columns) game.play(game.turn(), column, t0).value();
  return game;
}

const Settings timed{.clock = TimeControl{10s, 2s}};

TEST(Game, RefusesInTheProtocolsOrder) {
  EXPECT_EQ(Game().play(o, -1, t0).error(), Refusal::not_started);
  Game game = game_after({0}, {{1, 3, 3}});
  const SavedGame before = game.save();
  EXPECT_EQ(game.admits(false, 1).error(), Refusal::stale);
  EXPECT_EQ(game.play(x, -1, t0).error(), Refusal::not_your_turn);
  EXPECT_EQ(game.play(o, 3, t0).error(), Refusal::bad_column);
  EXPECT_EQ(game.play(o, 0, t0).error(), Refusal::column_full);
  EXPECT_EQ(game.save(), before);
  ASSERT_TRUE(game.resign(x, t0));
  EXPECT_EQ(game.admits(false, 1).error(), Refusal::game_over);
}

TEST(Game, ALineOnTheLastCellWinsAndAFullBoardTies) {
  EXPECT_EQ(game_after({0, 2, 1}, {{1, 3, 2}}).result(), (Result{x, EndReason::line}));
  EXPECT_EQ(game_after({0, 1}, {{1, 2, 3}}).result(), (Result{{}, EndReason::full}));
}

TEST(Game, ClocksRunOnceBothHaveMoved) {
  Game game = game_after({0}, timed);
  EXPECT_FALSE(game.check_flag(t0 + 1h));
  ASSERT_TRUE(game.play(o, 0, t0 + 1h));
  ASSERT_TRUE(game.play(x, 0, t0 + 1h + 3s));
  EXPECT_EQ(game.clock().left(x, t0 + 2h), 9s);
  EXPECT_EQ(game.clock().left(o, t0 + 1h + 4s), 9s);
}

TEST(Game, AFlagFallsAtZeroAndNoSooner) {
  Game game = game_after({0, 0}, timed);
  EXPECT_FALSE(game.check_flag(t0 + 9999ms));
  EXPECT_TRUE(game.check_flag(t0 + 10s));
  EXPECT_EQ(game.result(), (Result{o, EndReason::timeout}));
  EXPECT_EQ(game.clock().left(x, t0 + 1h), 0s);
}

TEST(Game, ATakebackUndoesTheAskersLastMoveAndWhatFollowed) {
  for (const auto& [asker, ply] : {std::pair(x, 2), std::pair(o, 3)}) {
    Game game = game_after({0, 1, 2, 3});
    const auto revision = game.revision();
    ASSERT_TRUE(game.make_offer(asker, takeback, t0));
    ASSERT_TRUE(game.accept(other(asker), takeback, t0));
    EXPECT_EQ(game.board().ply(), ply);
    EXPECT_EQ(game.turn(), asker);
    EXPECT_GT(game.revision(), revision);
  }
  EXPECT_EQ(game_after({0}).make_offer(o, takeback, t0).error(), Refusal::nothing_to_take_back);
}

TEST(Game, ATakebackGivesNoTimeBack) {
  Game game = game_after({0, 1, 2, 3}, timed);
  ASSERT_TRUE(game.make_offer(x, takeback, t0));
  ASSERT_TRUE(game.accept(o, takeback, t0 + 5s));
  EXPECT_EQ(game.clock().left(x, t0 + 6s), 6s);
}

TEST(Game, ANewerOfferReplacesTheOldAndAMoveWithdrawsIt) {
  Game game = game_after({0, 1});
  ASSERT_TRUE(game.make_offer(x, takeback, t0));
  ASSERT_TRUE(game.make_offer(o, takeback, t0));
  EXPECT_EQ(game.offer(), (Offer{o, takeback}));
  EXPECT_EQ(game.accept(o, takeback, t0).error(), Refusal::no_such_offer);
  EXPECT_EQ(game.accept(x, draw, t0).error(), Refusal::no_such_offer);
  ASSERT_TRUE(game.play(x, 0, t0));
  EXPECT_FALSE(game.offer());
}

TEST(Game, AnOfferIsMadeOnceARevisionUnlessLeavingWithdrewIt) {
  Game game = game_after({});
  ASSERT_TRUE(game.make_offer(x, draw, t0));
  game.withdraw_offer();
  ASSERT_TRUE(game.make_offer(x, draw, t0));
  ASSERT_TRUE(game.decline(o, draw));
  EXPECT_EQ(game.make_offer(x, draw, t0).error(), Refusal::offer_repeated);
  ASSERT_TRUE(game.make_offer(o, draw, t0));
  ASSERT_TRUE(game.make_offer(x, draw, t0));
  EXPECT_EQ(game.result(), (Result{{}, EndReason::agreed}));
}

TEST(Game, ARematchKeepsTheScoreAndSwapsWhoStarts) {
  Game game = game_after({0, 1}, timed);
  EXPECT_EQ(game.make_offer(x, rematch, t0).error(), Refusal::rematch_before_end);
  ASSERT_TRUE(game.resign(o, t0 + 4s));
  ASSERT_TRUE(game.make_offer(x, rematch, t0));
  ASSERT_TRUE(game.accept(o, rematch, t0));
  EXPECT_EQ(game.number(), 2);
  EXPECT_EQ(game.turn(), o);
  EXPECT_EQ(game.wins(x), 1);
  EXPECT_EQ(game.clock().banked(), (PerSeat<Millis>{10s, 10s}));
}

TEST(Game, ComesBackAsSavedWithItsClockHeld) {
  Game game = game_after({0, 1, 2}, timed);
  ASSERT_TRUE(game.make_offer(o, draw, t0));
  auto restored = Game::restore(game.save());
  ASSERT_TRUE(restored);
  EXPECT_EQ(restored->save(), game.save());
  EXPECT_TRUE(restored->clock_held());
  EXPECT_FALSE(restored->check_flag(t0 + 1h));
}

TEST(Game, DoesNotRestoreWhatBreaksTheRules) {
  EXPECT_FALSE(Game::restore({.status = Status::playing, .moves = {7}}));
  EXPECT_FALSE(Game::restore({.status = Status::playing, .moves = {0, 1, 0, 1, 0, 1, 0}}));
  EXPECT_FALSE(Game::restore({.status = Status::over}));
}

}  // namespace
}  // namespace connectn::test
