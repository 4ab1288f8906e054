#include <array>
#include <random>

#include "client/plain/pages/plain_game.hpp"
#include "client/room/remote_session.hpp"
#include "proto/text/allowed_actions.hpp"
#include "proto/text/wording.hpp"
#include "tests/client/support/screen_fixture.hpp"

namespace connectn::client::test {
namespace {

using testing::AllOf;

const Settings with_swap{.rules = {.swap = true}};
const Settings slow{.rules = {.days = 3}};

proto::State state_after_swap() {
  Game game = game_after({3}, with_swap);
  EXPECT_TRUE(game.swap(Seat::o, {}));
  return proto::make_state(game, ada_and_bo(), {});
}

TEST(StateFacts, AgreeWithTheGameOnAbortsAndTakebacks) {
  for (const Rules& rules :
       {Rules{}, Rules{.swap = true}, Rules{.opening = {3, 3, 2}}, Rules{.rated = true}}) {
    Game game = game_after({}, {.rules = rules});
    for (int move = 0; move < 5; ++move) {
      const proto::State state = proto::make_state(game, ada_and_bo(), {});
      EXPECT_EQ(proto::is_past_first_moves(state), game.both_have_moved());
      for (const Seat seat : both_seats) {
        EXPECT_EQ(proto::plies_to_take_back(state, seat) > 0,
                  Game(game).make_offer(seat, OfferKind::takeback, {}).has_value());
      }
      ASSERT_TRUE(game.swap(game.turn(), {}) || game.play(game.turn(), 0, {}));
    }
  }
}

TEST(AllowedActions, AreThoseThatTheGameAccepts) {
  std::mt19937 random(1);
  for (int round = 0; round < 200; ++round) {
    const std::array all_rules{Rules{}, Rules{.swap = true}, Rules{.opening = {1, 1, 2}},
                               Rules{.rated = true}};
    Game game = game_after({}, {.shape = {4, 4, 3}, .rules = all_rules[random() % 4]});
    for (int step = 0; step < 20; ++step) {
      const proto::State state = proto::make_state(game, ada_and_bo(), {});
      EXPECT_EQ(proto::allowed_actions(state, std::nullopt), proto::AllowedActions{});
      for (const Seat seat : both_seats) {
        const auto accepts = [&](OfferKind what) {
          return Game(game).make_offer(seat, what, {}).has_value();
        };
        const auto takes_piece = [&](int column) {
          return Game(game).play(seat, column, {}).has_value();
        };
        const proto::AllowedActions accepted{
            .move = std::ranges::any_of(std::array{0, 1, 2, 3}, takes_piece),
            .swap = Game(game).swap(seat, {}).has_value(),
            .resign = Game(game).resign(seat, {}).has_value(),
            .abort = Game(game).abort({}).has_value(),
            .offer_draw = accepts(OfferKind::draw),
            .offer_takeback = accepts(OfferKind::takeback),
            .offer_rematch = accepts(OfferKind::rematch)};
        ASSERT_EQ(proto::allowed_actions(state, seat), accepted) << round << ' ' << step;
      }
      if (random() % 2 == 0 && game.swap(game.turn(), {})) continue;
      std::ignore = game.play(game.turn(), static_cast<int>(random() % 4), {});
    }
  }
}

TEST(AllowedActions, IncludeAClaimOnceItsTimeHasPassed) {
  proto::State state = state_after({3, 3});
  state.players.o->claim_in = 10s;
  EXPECT_FALSE(proto::allowed_actions(state, Seat::x, 9s).claim);
  EXPECT_TRUE(proto::allowed_actions(state, Seat::x, 10s).claim);
  EXPECT_FALSE(proto::allowed_actions(state, Seat::o, 10s).claim);
}

TEST(DueTime, IsInTheTwoLargestUnits) {
  EXPECT_EQ(proto::due_text(72h - 5ms), "3 days");
  EXPECT_EQ(proto::due_text(25h + 30min), "1 day 1 hour");
  EXPECT_EQ(proto::due_text(90min), "1 hour 30 minutes");
  EXPECT_EQ(proto::due_text(10s), "1 minute");
}

class FairGameScreen : public ScreenFixture {
 protected:
  void start(const proto::State& state, Seat seat = Seat::x) {
    stack.open(creating);
    admit(state, seat);
  }
};

TEST_F(FairGameScreen, OffersTheSwapAndExplainsIt) {
  start(state_after({3}, with_swap), Seat::o);
  EXPECT_THAT(screen(), AllOf(HasSubstr("swap rule"), HasSubstr("s swap")));
  type("s");
  EXPECT_THAT(screen(), HasSubstr("Swap? The first piece becomes yours"));
  type("y");
  EXPECT_EQ(peer().last_request(), proto::Request(request::Swap{2}));
  peer().reply(state_after_swap());
  EXPECT_THAT(screen(), AllOf(HasSubstr("Bo swapped: the first piece is now Bo's (O)"),
                              HasSubstr("r resign"), Not(HasSubstr("u undo"))));
}

TEST_F(FairGameScreen, SaysWhyThereIsNoSwap) {
  start(state_after({3}), Seat::o);
  type("s");
  EXPECT_THAT(screen(), HasSubstr("This game has no swap rule."));
  EXPECT_EQ(peer().heard.size(), 1U);
}

TEST_F(FairGameScreen, AnOpeningIsNeitherTakenBackNorWarnedOf) {
  start(state_after({}, {.rules = {.opening = {3, 3}}}));
  EXPECT_THAT(screen(), AllOf(HasSubstr("44"), Not(HasSubstr("u undo"))));
  type("q");
  EXPECT_THAT(screen(), AllOf(HasSubstr("seat is kept"), Not(HasSubstr("claim"))));
}

TEST_F(FairGameScreen, ASlowGameCountsDownAndWarnsOfNoClaim) {
  start(state_after({3, 3}, slow));
  screen();
  scheduler.pass(2s);
  EXPECT_THAT(screen(), HasSubstr("Due in 3 days"));
  EXPECT_TRUE(stack.top().next_frame());
  stack.resize({50, 20});
  EXPECT_THAT(screen(), HasSubstr("Your turn. Due in 3 days"));
  type("q");
  EXPECT_THAT(screen(), AllOf(HasSubstr("within 3 days"), Not(HasSubstr("claim"))));
}

TEST_F(FairGameScreen, QuittingLeavesASlowRoomWaiting) {
  proto::State state = waiting_state();
  state.days = 3;
  start(state);
  EXPECT_THAT(screen(), HasSubstr("the room waits without you"));
  type("q");
  EXPECT_EQ(peer().heard.size(), 1U);
  EXPECT_THAT(stack.exit_message().text, HasSubstr("connectn resume K7M2QX"));
}

TEST_F(FairGameScreen, ShowsWhoIsRegisteredAndWhatTheResultDid) {
  proto::RoomView room = ada_and_bo();
  room.occupants.x->rating = 1500;
  room.occupants.x->provisional = true;
  start(proto::make_state(game_after({}), room, {}));
  EXPECT_THAT(screen(), AllOf(HasSubstr("registered 1500?"), HasSubstr("guest")));
  room.occupants.o->rating = 1700;
  room.ratings = {{1500, 1781}, {1700, 1688}};
  peer().send(proto::make_state(game_after(quick_win), room, {}));
  screen();
  scheduler.pass(7s);
  EXPECT_THAT(screen(), AllOf(HasSubstr("1500 to 1781 (+281)"), HasSubstr("1700 to 1688 (-12)")));
}

TEST_F(FairGameScreen, TheComputerSwapsAndHintsKnowTheRule) {
  stack.open(LocalGame{.settings = with_swap, .bot = 5, .names = {"Ada"}});
  type("i");
  think_until("column 3 draws, with a swap or without");
  type("4\n");
  think_until("Computer swapped");
  EXPECT_THAT(screen(), HasSubstr("Your turn"));
}

TEST_F(FairGameScreen, AHintCanBeToSwap) {
  stack.open(LocalGame{.settings = with_swap, .names = {"Ada", "Bo"}});
  type("4\ni");
  think_until("Hint: swap. That piece wins in 21.");
  type("sy");
  EXPECT_THAT(screen(), HasSubstr("Ada's turn"));
}

class SlowGameScript : public RoomFixture {
 protected:
  void run(std::deque<std::string> script, const proto::State& state) {
    console.lines = std::move(script);
    console.ended = true;
    admit(state);
  }

  FakeConsole console;
  RemoteSession session{services, creating};
  PlainGame game{scheduler, session, console, {}};
};

TEST_F(SlowGameScript, MakesItsMoveAndGoes) {
  run({"4"}, state_after({}, slow));
  EXPECT_FALSE(game.step());
  peer().reply(state_after({3}, slow));
  EXPECT_EQ(game.step(), 0);
  EXPECT_THAT(console.output, HasSubstr("The move is due in 3 days."));
}

TEST_F(SlowGameScript, NeverWaitsDaysToPlayAMoveBlind) {
  run({"4"}, state_after({3}, slow));
  EXPECT_EQ(game.step(), 1);
  EXPECT_THAT(console.output, HasSubstr("It is Bo's turn."));
  EXPECT_THAT(moves_sent(), testing::IsEmpty());
}

TEST_F(SlowGameScript, FailsIfTheGameHasEndedMeanwhile) {
  run({"4"}, state_after({0, 1, 0, 1, 0, 1, 2, 1}, slow));
  EXPECT_EQ(game.step(), 1);
  EXPECT_THAT(moves_sent(), testing::IsEmpty());
}

TEST_F(SlowGameScript, FailsWithoutTheMoveThatIsDue) {
  run({}, state_after({}, slow));
  EXPECT_EQ(game.step(), 1);
}

}  // namespace
}  // namespace connectn::client::test
