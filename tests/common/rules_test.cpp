#include "common/game/rules.hpp"

#include <gmock/gmock.h>

#include "common/game/game.hpp"

namespace connectn::test {
namespace {

using namespace std::chrono_literals;

constexpr TimePoint start{1h};

Game played(const Settings& settings, std::initializer_list<int> columns) {
  Game game(settings);
  game.start();
  game.release_clock(start);
  for (const int column : columns) game.play(game.turn(), column, start).value();
  return game;
}

void play_again(Game& game) {
  game.resign(Seat::x, start).value();
  game.make_offer(Seat::x, OfferKind::rematch, start).value();
  game.accept(Seat::o, OfferKind::rematch, start).value();
}

TEST(SwapRule, GivesThePieceToTheSwapperAndTheMoveBack) {
  Game game = played({.clock = TimeControl{10s}, .rules = {.swap = true}}, {});
  EXPECT_EQ(game.swap(Seat::x, start).error(), Refusal::swap_not_open);
  ASSERT_TRUE(game.play(Seat::x, 3, start));
  EXPECT_EQ(game.swap_state(), SwapState::open);
  EXPECT_EQ(game.swap(Seat::x, start).error(), Refusal::not_your_turn);
  ASSERT_TRUE(game.swap(Seat::o, start));
  EXPECT_EQ(game.board().at({0, 3}), Seat::o);
  EXPECT_EQ(game.turn(), Seat::x);
  EXPECT_EQ(game.swap(Seat::x, start).error(), Refusal::swap_not_open);
  EXPECT_EQ(game.clock().flag_falls_at(), start + 10s);
  EXPECT_EQ(game.abort(start).error(), Refusal::abort_after_both_moved);
  EXPECT_EQ(Game::restore(game.save())->swap_state(), SwapState::taken);
  EXPECT_EQ(played({}, {3}).swap(Seat::o, start).error(), Refusal::no_swap_rule);
}

TEST(SwapRule, NoTakebackGoesBehindASwap) {
  Game game = played({.rules = {.swap = true}}, {3});
  ASSERT_TRUE(game.swap(Seat::o, start));
  ASSERT_TRUE(game.play(Seat::x, 0, start));
  EXPECT_EQ(game.make_offer(Seat::o, OfferKind::takeback, start).error(),
            Refusal::nothing_to_take_back);
  ASSERT_TRUE(game.make_offer(Seat::x, OfferKind::takeback, start));
  ASSERT_TRUE(game.accept(Seat::o, OfferKind::takeback, start));
  EXPECT_EQ(game.board().ply(), 1);
  EXPECT_EQ(game.swap_state(), SwapState::taken);
}

TEST(SwapRule, RematchesAlternateWhoDropsTheFirstPiece) {
  Game game = played({.rules = {.swap = true}}, {3});
  ASSERT_TRUE(game.swap(Seat::o, start));
  play_again(game);
  EXPECT_EQ(game.turn(), Seat::o);
  EXPECT_EQ(game.swap_state(), SwapState::allowed);
  play_again(game);
  EXPECT_EQ(game.turn(), Seat::x);
}

TEST(Opening, IsNobodysOwnMoveAndComesBackInEachRematch) {
  Game game = played({.clock = TimeControl{10s}, .rules = {.opening = {3, 3, 4}}}, {0});
  EXPECT_FALSE(game.clock().running());
  EXPECT_EQ(game.make_offer(Seat::x, OfferKind::takeback, start).error(),
            Refusal::nothing_to_take_back);
  EXPECT_TRUE(Game(game).abort(start));
  ASSERT_TRUE(game.play(Seat::x, 0, start));
  EXPECT_TRUE(game.clock().running());
  play_again(game);
  EXPECT_THAT(game.board().moves(), testing::ElementsAre(3, 3, 4));
  EXPECT_EQ(game.board().at({0, 3}), Seat::o);

  SavedGame without_it = game.save();
  without_it.moves = {3};
  EXPECT_FALSE(Game::restore(without_it));
}

TEST(Days, EachMoveHasThemAllAndNobodyCanClaim) {
  Game game = played({.rules = {.days = 2}}, {});
  EXPECT_EQ(game.clock().flag_falls_at(), start + 48h);
  ASSERT_TRUE(game.play(Seat::x, 3, start + 47h));
  ASSERT_TRUE(game.play(Seat::o, 3, start + 50h));
  EXPECT_EQ(game.claim(Seat::o, start + 60h).error(), Refusal::claim_in_slow_game);
  EXPECT_FALSE(game.check_flag(start + 98h - 1ms));
  EXPECT_TRUE(game.check_flag(start + 98h));
  EXPECT_EQ(game.result(), (Result{Seat::o, EndReason::timeout}));
}

TEST(Rules, SomeDoNotGoTogether) {
  using enum RulesFault;
  EXPECT_EQ(fault_of({.rules = {.rated = true, .swap = true, .days = 1}}), std::nullopt);
  EXPECT_EQ(fault_of({.rules = {.opening = {7}}}), opening_illegal);
  EXPECT_EQ(fault_of({.rules = {.opening = {0, 1, 0, 1, 0, 1, 0}}}), opening_decided);
  EXPECT_EQ(fault_of({.shape = {1, 2, 3}, .rules = {.opening = {0, 1}}}), opening_decided);
  EXPECT_EQ(fault_of({.rules = {.swap = true, .opening = {3}}}), opening_with_swap);
  EXPECT_EQ(fault_of({.clock = TimeControl{10s}, .rules = {.days = 1}}), days_with_clock);
  EXPECT_EQ(fault_of({.shape = {5, 7, 4}, .rules = {.rated = true}}), rated_board_too_small);
  EXPECT_EQ(fault_of({.shape = {6, 6, 3}, .rules = {.rated = true}}), rated_board_too_small);
  EXPECT_EQ(fault_of({.rules = {.rated = true, .opening = {3}}}), rated_with_opening);
}

}  // namespace
}  // namespace connectn::test
