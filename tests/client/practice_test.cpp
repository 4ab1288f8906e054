#include "client/plain/pages/plain_game.hpp"
#include "client/plain/pages/plain_replay.hpp"
#include "client/tui/pages/review_page.hpp"
#include "tests/client/support/screen_fixture.hpp"

namespace connectn::client::test {
namespace {

using testing::AllOf;
using testing::EndsWith;

/// One row of five, with two in a row to win: the searches end at once.
const Shape strip{1, 5, 2};

/// Ada throws the win away, Bo the draw, and Ada wins.
proto::Record strip_record(Rules rules = {}) {
  const std::vector<int> moves{0, 4, 1};
  const std::vector<int> own(moves.begin() + std::ssize(rules.opening), moves.end());
  return proto::make_record(game_after(own, {strip, {}, std::move(rules)}), ada_and_bo());
}

/// The computer has column 1, and Ada loses unless she plays column 2.
LocalGame must_block() { return {{strip, {}, {.opening = {0}}}, proto::FirstMover::o, 5, {"Ada"}}; }

class PracticeScreen : public ScreenFixture {
 protected:
  void analyze(const proto::Record& record) {
    stack.open(std::make_unique<ReviewPage>(stack, record));
  }
};

TEST_F(PracticeScreen, AnotherMoveIsTriedAndTheGameReturnedTo) {
  analyze(strip_record());
  press(Key::Kind::home);
  type("3\n");
  EXPECT_THAT(screen(), HasSubstr("Trying 3 in place of the game's 1."));
  think_until("loses");
  type("3\n");
  EXPECT_THAT(screen(), HasSubstr("Column 3 is full."));
  type("1\n4\n");
  EXPECT_THAT(screen(), HasSubstr("Ada won!"));
  press(Key::Kind::left);
  EXPECT_THAT(screen(), HasSubstr("Trying 3 1 in place"));
  type("g");
  EXPECT_THAT(screen(), HasSubstr("Move 0 of 3"));
  type("1\n");
  EXPECT_THAT(screen(), HasSubstr("Move 1 of 3"));
}

TEST_F(PracticeScreen, TheSideToMovePlaysOnAgainstTheComputer) {
  analyze(strip_record());
  press(Key::Kind::left);
  type("c");
  EXPECT_THAT(screen(), HasSubstr("Play O against the computer"));
  type("5");
  EXPECT_THAT(screen(), AllOf(HasSubstr("level 5"), HasSubstr("Your turn")));
  type("5\n");
  think_until("Computer won!");
  type("q");
  EXPECT_THAT(screen(), AllOf(HasSubstr("Move 1 of 3"), HasSubstr("connectn replay 152")));
}

TEST_F(PracticeScreen, AGameThatTwoPeopleStillPlayAllowsNoTrying) {
  analyze(proto::make_record(game_after({3}), ada_and_bo()));
  type("4\n");
  EXPECT_THAT(screen(), HasSubstr("Analysis is for after the game."));
  type("c\n");
  EXPECT_THAT(screen(), HasSubstr("Move 1 of 1"));
}

TEST_F(PracticeScreen, ALossToTheComputerIsUndoneWithItsScore) {
  stack.open(must_block());
  type("5\n");
  think_until("u to undo");
  EXPECT_THAT(stack.exit_message().text, EndsWith("connectn replay 152 --rows 1 --cols 5 --n 2"));
  type("u");
  EXPECT_THAT(screen(), AllOf(HasSubstr("Your turn"), Not(HasSubstr("1 win"))));
  EXPECT_THAT(stack.exit_message().text,
              EndsWith("local --from 1 --rows 1 --cols 5 --n 2 --first O --bot 5"));
}

TEST_F(PracticeScreen, ALossOnAServerIsUndoneLocallyUntilTheNextGameBegins) {
  proto::RoomView room = ada_and_bo();
  room.occupants.o->bot = 4;
  Game lost = game_after({4, 0, 2, 1}, {strip});
  stack.open(creating);
  admit(proto::make_state(lost, room, {}));
  type("u");
  peer().reply(proto::make_record(lost, room));
  EXPECT_THAT(screen(), AllOf(HasSubstr("server keeps its result"), HasSubstr("level 4"),
                              HasSubstr("Move 2 was column 1"), HasSubstr("Your turn")));
  ASSERT_TRUE(lost.make_offer(Seat::x, OfferKind::rematch, {}));
  ASSERT_TRUE(lost.accept(Seat::o, OfferKind::rematch, {}));
  peer().send(proto::make_state(lost, room, {}));
  EXPECT_THAT(screen(), HasSubstr("game 2"));
}

class PlainPractice : public RoomFixture {
 protected:
  void run(PlainPage& page, std::deque<std::string> script) {
    console.lines = std::move(script);
    console.ended = true;
    while (!page.step()) scheduler.run_next_posted();
  }

  void replay(const proto::Record& record, std::deque<std::string> script) {
    PlainReplay page(scheduler, console, record, PlainReplay::Start::empty_board);
    run(page, std::move(script));
  }

  void play(const LocalGame& game, std::deque<std::string> script) {
    PlainGame page(scheduler, game, console, {});
    run(page, std::move(script));
  }

  FakeConsole console;
};

TEST_F(PlainPractice, AVariationIsTriedValuedAndLeft) {
  replay(strip_record(), {"board off", "1", "try 2", "try 2", "moves", "game", "quit"});
  EXPECT_THAT(console.output,
              HasSubstr("Variation, move 2: Bo (O) played column 2, row 1.\n"
                        "Worth to Ada: column 3 draws, column 4 loses in 1, column 5 loses in 1.\n"
                        "Column 2 is full.\n"
                        "2 moves, Ada (X) first: 1, 2.\n"
                        "Move 1 of 3: Ada (X) played column 1, row 1.\n"));
}

TEST_F(PlainPractice, AReplayGoesOnAgainstTheComputer) {
  replay(strip_record(), {"1", "computer 6", "computer 5", "5"});
  EXPECT_THAT(console.output, AllOf(HasSubstr("The levels are 1 to 5."),
                                    HasSubstr("You are Bo (O)."), EndsWith("Computer won!\n")));
}

TEST_F(PlainPractice, ARunningGameShowsNoEvaluationsWhoeverIsAway) {
  proto::Record record = proto::make_record(game_after({0}, {strip}), ada_and_bo());
  for (const Seat seat : both_seats) record.players[seat]->connected = false;
  for (const auto bot : {std::optional<int>(), std::optional(3)}) {
    record.players.o->bot = bot;
    console.output.clear();
    replay(record, {"end", "analyze", "quit"});
    EXPECT_THAT(console.output,
                EndsWith("The game is still being played.\nAnalysis is for after the game.\n"));
  }
  record.details.ended_at = "2026-12-25T18:30:00Z";
  replay(record, {"end", "quit"});
  EXPECT_THAT(console.output, HasSubstr("The room closed before the game was finished.\nWorth to"));
}

TEST_F(PlainPractice, NobodyIsBlamedForAGivenOpening) {
  replay(strip_record({.opening = {0}}), {"1", "analyze", "quit"});
  EXPECT_THAT(console.output, HasSubstr("Move 1 of 3: The opening gave X column 1"));
  EXPECT_THAT(console.output,
              EndsWith("The moves that changed the outcome:\n"
                       "Move 2, by Bo: column 5 loses in 1; column 2 draws. That lost the game.\n"
                       "All of this is proven.\n"));
}

TEST_F(PlainPractice, ASwappedGameIsReplayedWithWhoDroppedThePiece) {
  play({.settings = {strip, {}, {.swap = true}}, .names = {"Ada", "Bo"}},
       {"1", "swap", "5", "2", "replay", "1"});
  EXPECT_THAT(console.output, HasSubstr("Move 1 of 3: Ada (X) played column 1, row 1.\n"
                                        "Bo swapped: the first piece is now Bo's (O)"));
  EXPECT_THAT(console.output, EndsWith("Move 3 of 3: Bo (O) played column 2, row 1.\n"
                                       "Bo made a line.\nBo won!\n"));
}

TEST_F(PlainPractice, ALossIsUndoneAndThePositionComesBeforeTheResult) {
  play(must_block(), {"5", "undo", "4"});
  EXPECT_THAT(console.output, HasSubstr("Computer won!\n2 moves taken back.\nYour turn"));
  EXPECT_THAT(console.output,
              EndsWith("To see it again: connectn replay 142 --rows 1 --cols 5 --n 2\n"
                       "Computer made a line.\nComputer won!\n"));
}

}  // namespace
}  // namespace connectn::client::test
