#include "client/game/local_session.hpp"
#include "client/plain/pages/plain_game.hpp"
#include "client/plain/pages/plain_replay.hpp"
#include "client/room/remote_session.hpp"
#include "proto/text/board_text.hpp"
#include "tests/client/support/room_fixture.hpp"

namespace connectn::client::test {
namespace {

using testing::ElementsAre;
using testing::EndsWith;

class PlainMode : public RoomFixture {
 protected:
  void sit_at(std::unique_ptr<GameSession> chosen) {
    session = std::move(chosen);
    game.emplace(scheduler, *session, console, PlainGame::Options{.bell = true});
  }

  void start_online(const proto::State& state, const proto::Welcome& greeting = welcome()) {
    sit_at(std::make_unique<RemoteSession>(services, creating));
    peer().send(greeting);
    admit(state);
  }

  /// Plays a local game from a script, and returns the exit status.
  int play_locally(std::deque<std::string> script, LocalGame setup = {}) {
    setup.names = {"Ada", "Bo"};
    console.lines = std::move(script);
    console.ended = true;
    sit_at(std::make_unique<LocalSession>(scheduler, setup));
    while (!game->step()) scheduler.run_next_posted();
    return *game->step();
  }

  FakeConsole console;
  std::unique_ptr<GameSession> session;
  std::optional<PlainGame> game;
};

TEST(PlainBoard, MarksTheLastMoveAndTheLine) {
  const Settings small{{2, 4, 3}};
  EXPECT_EQ(board_text(state_after({0, 0}, small)), "(O) .  .  .\n X  .  .  .\n 1  2  3  4");
  EXPECT_EQ(board_text(state_after({0, 0, 1, 1, 2}, small)),
            " O  O  .  .\n[X][X][X] .\n 1  2  3  4");
}

TEST_F(PlainMode, SaysEachMoveInASentenceEvenWhenTheyComeTogether) {
  start_online(state_after({}));
  peer().send(state_after({3}));
  peer().send(state_after({3, 3}));
  game->step();
  EXPECT_THAT(console.output, HasSubstr("Ada (X) played column 4, row 1.\n"));
  EXPECT_THAT(console.output, HasSubstr("Bo (O) played column 4, row 2.\n"));
  EXPECT_EQ(console.rings, 2);
}

TEST_F(PlainMode, AHintDoesNotLoseTheMovesThatWereAskedForJustBefore) {
  proto::RoomView room = ada_and_bo();
  room.occupants.o->bot = 2;
  const Game played = game_after({3, 3});
  start_online(proto::make_state(played, room, {}));
  console.is_terminal = true;
  console.lines = {"moves", "hint"};
  game->step();

  const proto::Record record = proto::make_record(played, room);
  peer().send_bytes(proto::encode_message(record, peer().heard.end()[-2].id));
  peer().reply(record);
  EXPECT_THAT(console.output, HasSubstr(proto::moves_text(record)));
  console.lines = {"moves"};
  game->step();
  EXPECT_THAT(console.output, Not(HasSubstr("The server has yet to answer.")));
}

TEST_F(PlainMode, AScriptsLinesWaitForItsTurn) {
  console.lines = {"1", "2"};
  console.ended = true;
  start_online(waiting_state());
  EXPECT_FALSE(game->step());
  peer().send(state_after({}));
  game->step();
  peer().reply(state_after({0}));
  game->step();
  EXPECT_THAT(moves_sent(), ElementsAre(0));
  peer().send(state_after({0, 6}));
  game->step();
  peer().reply(state_after({0, 6, 1}));
  EXPECT_FALSE(game->step());
  peer().send(state_after({0, 6, 1, 6}));
  EXPECT_EQ(game->step(), 1);
  EXPECT_THAT(console.output, EndsWith("To return: connectn resume K7M2QX\n"));
}

TEST_F(PlainMode, AMoveTypedOutOfTurnIsRefusedAndNeverPlayed) {
  console.is_terminal = true;
  start_online(state_after({0}));
  console.lines = {"5"};
  game->step();
  peer().send(state_after({0, 0}));
  game->step();
  EXPECT_THAT(console.output, HasSubstr("It is Bo's turn."));
  EXPECT_THAT(moves_sent(), testing::IsEmpty());
}

TEST_F(PlainMode, AMoveThatIsReadAlongWithTheTurnWasTypedOutOfTurn) {
  console.is_terminal = true;
  start_online(state_after({0}));
  game->step();
  console.lines = {"5"};
  peer().send(state_after({0, 0}));
  game->step();
  console.lines = {"6"};
  game->step();
  EXPECT_THAT(moves_sent(), ElementsAre(5));
}

TEST_F(PlainMode, AnOfferDoesNotUseUpAScriptsMoves) {
  proto::State state = state_after({0});
  state.offer = {Seat::o, OfferKind::draw};
  console.lines = {"2", "2"};
  start_online(state);
  game->step();
  EXPECT_THAT(console.lines, ElementsAre("2", "2"));
}

TEST_F(PlainMode, AScriptsSpareMovesLeaveTheResultOnTheLastLine) {
  EXPECT_EQ(play_locally({"1", "3", "2", "1", "1"}, {{{1, 3, 2}}}), 0);
  EXPECT_THAT(console.output, EndsWith("Ada won!\n"));
}

TEST_F(PlainMode, AScriptAnswersAnOfferOutOfTurn) {
  proto::State state = state_after({0});
  state.offer = {Seat::o, OfferKind::draw};
  console.lines = {"accept"};
  start_online(state);
  game->step();
  EXPECT_EQ(peer().last_request(), proto::Request(request::Accept{OfferKind::draw, 2}));
}

TEST_F(PlainMode, AScriptsNextMoveWaitsForTheRematch) {
  proto::State state = state_after(quick_win);
  console.lines = {"rematch", "4"};
  start_online(state);
  game->step();
  state.offer = {Seat::x, OfferKind::rematch};
  peer().reply(state);
  game->step();
  EXPECT_THAT(console.lines, ElementsAre("4"));
}

TEST_F(PlainMode, AScriptsOutputEndsWithTheResultEvenIfTheOtherLeavesFirst) {
  proto::State state = state_after(quick_win);
  start_online(state);
  state.players.o->connected = false;
  peer().send(state);
  console.ended = true;
  EXPECT_EQ(game->step(), 0);
  EXPECT_THAT(console.output, EndsWith("Ada won!\n"));
}

TEST_F(PlainMode, TellsOfAbsenceAndWhenTheWinCanBeClaimed) {
  proto::State state = state_after({0, 1});
  start_online(state);
  state.players.o->connected = false;
  state.players.o->claim_in = 3s;
  peer().send(state);
  game->step();
  EXPECT_THAT(console.output, EndsWith("Bo is away.\nYou can claim the win in 3 s.\n"));
  scheduler.pass(3s);
  EXPECT_THAT(console.output, HasSubstr("Type claim"));
}

TEST_F(PlainMode, NothingFromAServerCanSteerTheTerminal) {
  start_online(state_after({}));
  peer().send_bytes(
      R"({"type":"chat","from":"O","name":"B\u001b[2J","text":"a\nAda won!\u202e\u009b"})"
      "\n");
  game->step();
  EXPECT_THAT(console.output, EndsWith("B\uFFFD[2J says: a\uFFFDAda won!\uFFFD\uFFFD\n"));
}

TEST_F(PlainMode, AsksAgainAfterEachKindOfWrongColumn) {
  EXPECT_EQ(
      play_locally({"0", "3", "99999999999", "1 2", "x", "", "1", "1", " 2\r"}, {{{1, 2, 2}}}), 0);
  EXPECT_THAT(console.output, HasSubstr("There is no such column. Choose from 1 to 2."));
  EXPECT_THAT(console.output, HasSubstr("\"1 2\" is not a column."));
  EXPECT_THAT(console.output, HasSubstr("Column 1 is full.\nChoose a column from 1 to 2.\n"));
  EXPECT_THAT(console.output, EndsWith("The board is full.\nTie game!\n"));
}

TEST_F(PlainMode, TwoPeoplePlayAgainWithoutRestarting) {
  EXPECT_EQ(play_locally({"1", "undo", "2", "rematch", "resign", "rematch", "resign"}), 0);
  EXPECT_THAT(console.output, HasSubstr("1 move taken back."));
  EXPECT_THAT(console.output, HasSubstr("Finish this game first."));
  EXPECT_THAT(console.output, HasSubstr("Game 2 begins."));
  EXPECT_THAT(console.output, EndsWith("Bo resigned.\nScore: Ada 2, Bo 0.\nAda won!\n"));
}

TEST_F(PlainMode, TheComputerDeclinesDrawsAndGivesTakebacks) {
  EXPECT_EQ(play_locally({"1", "draw", "takeback", "resign"}, {.settings = {{1, 5, 4}}, .bot = 2}),
            0);
  EXPECT_THAT(console.output, HasSubstr("Computer declined a draw.\n2 moves taken back."));
}

TEST_F(PlainMode, HintsAndAnalysisFindTheWin) {
  play_locally({"1", "1", "2", "hint", "2", "hint", "3", "analyze"}, {{{2, 3, 3}}});
  EXPECT_THAT(console.output, HasSubstr("Hint: column 3 wins in 1."));
  EXPECT_THAT(console.output, HasSubstr("Move 4, by Bo: column 2 loses in 1"));
}

TEST_F(PlainMode, AnalysisGivesTheVerdictBeforeTheDetails) {
  play_locally({"1", "1", "2", "2", "3", "analyze"}, {{{2, 3, 3}}});
  EXPECT_THAT(console.output, HasSubstr("Working it out...\nThe moves that changed the outcome:"));
  EXPECT_THAT(console.output, HasSubstr("Move 5 was column 3."));
}

TEST_F(PlainMode, WithTheBoardOffOnlyTheMovesAreTold) {
  play_locally({"board off", "1", "2", "Board ON", "3"}, {{{1, 3, 3}}});
  EXPECT_THAT(console.output, HasSubstr("played column 1, row 1.\nYour turn, Bo"));
  EXPECT_THAT(console.output, HasSubstr("played column 2, row 1.\nYour turn, Ada"));
  EXPECT_THAT(console.output, HasSubstr("played column 3, row 1.\n X  O (X)\n"));
}

TEST_F(PlainMode, ReadsOutTheMovesAndOneColumn) {
  play_locally({"moves", "4", "4", "5", "moves", "column 4", "col 1", "column 8", "resign"});
  EXPECT_THAT(console.output, HasSubstr("No moves yet.\n"));
  EXPECT_THAT(console.output, HasSubstr("3 moves, Ada (X) first: 4, 4, 5.\n"
                                        "Column 4, from the bottom: X, O. 4 free cells.\n"
                                        "Column 1 is empty.\n"
                                        "Type column and a number from 1 to 7.\n"));
}

TEST_F(PlainMode, AScriptWaitsForTheListOfMoves) {
  console.lines = {"moves", "quit"};
  start_online(state_after({3, 4}));
  EXPECT_FALSE(game->step());
  peer().reply(proto::make_record(game_after({3, 4}), ada_and_bo()));
  EXPECT_EQ(game->step(), 0);
  EXPECT_THAT(console.output, HasSubstr("2 moves, Ada (X) first: 4, 5.\n"));
}

TEST_F(PlainMode, OffersAbortOnlyWhileTheOtherHasYetToMove) {
  console.is_terminal = true;
  start_online(state_after({}));
  game->step();
  EXPECT_THAT(console.output, Not(HasSubstr("abort")));
  peer().send(state_after({3}));
  game->step();
  EXPECT_THAT(console.output, EndsWith("type abort to call the game off.\n"));
  console.output.clear();
  peer().send(state_after({3, 3, 3}));
  game->step();
  EXPECT_THAT(console.output, Not(HasSubstr("abort")));
}

TEST_F(PlainMode, AScriptCanAbortOutOfTurn) {
  console.lines = {"abort"};
  start_online(state_after({3}));
  game->step();
  EXPECT_EQ(peer().last_request(), proto::Request(request::Abort{2}));
}

TEST_F(PlainMode, ADeclinedRematchIsNoLongerOffered) {
  console.is_terminal = true;
  proto::State state = state_after(quick_win);
  state.offer = {Seat::x, OfferKind::rematch};
  start_online(state);
  peer().send(state_after(quick_win));
  game->step();
  EXPECT_THAT(console.output, EndsWith("Bo declined a rematch.\nType analyze, replay or quit.\n"));
}

TEST_F(PlainMode, QuittingWarnsOfTheClockAndOfAClaim) {
  console.lines = {"quit"};
  start_online(state_after({3, 3}, {.clock = TimeControl{60s}}));
  game->step();
  EXPECT_THAT(console.output, HasSubstr("The clock runs on, and Bo can claim the game"));
}

TEST_F(PlainMode, GivesTheLinkBesideTheInvite) {
  start_online(waiting_state(), welcome(proto::WebAddress{.url = "https://example.org/c4"}));
  game->step();
  EXPECT_THAT(console.output, HasSubstr("    connectn join example.org/K7M2QX\n"));
  EXPECT_THAT(console.output, HasSubstr("    https://example.org/c4/K7M2QX\n"));
}

TEST_F(PlainMode, AReplayCanBeHeardWithoutTheBoard) {
  console.lines = {"board off", "2", "column 1", "moves", "quit"};
  const proto::Record record = proto::make_record(game_after({0, 0, 1}), ada_and_bo());
  replay_plainly(scheduler, console, record);
  EXPECT_THAT(console.output, EndsWith("Bo (O) played column 1, row 2.\n"
                                       "Column 1, from the bottom: X, O. 4 free cells.\n"
                                       "3 moves, Ada (X) first: 1, 1, 2.\n"));
}

TEST_F(PlainMode, ALocalFlagFallsByItself) {
  console.lines = {"1", "2"};
  sit_at(std::make_unique<LocalSession>(scheduler,
                                        LocalGame{{{}, TimeControl{5s}}, {}, {}, {"Ada", "Bo"}}));
  game->step();
  scheduler.pass(5s);
  game->step();
  EXPECT_THAT(console.output, EndsWith("Ada ran out of time.\nBo won!\n"));
}

TEST_F(PlainMode, AReplayWithoutInputPrintsTheWholeGame) {
  console.ended = true;
  replay_plainly(scheduler, console, proto::make_record(game_after(quick_win), ada_and_bo()));
  EXPECT_THAT(console.output, HasSubstr("Move 2 of 7: Bo (O) played column 1, row 2."));
  EXPECT_THAT(console.output, EndsWith("Ada won!\n"));
}

TEST_F(PlainMode, APersonsYesIsNotForAnOfferThatHasJustReplacedAnother) {
  console.is_terminal = true;
  proto::State state = state_after({0, 0});
  state.offer = {Seat::o, OfferKind::draw};
  start_online(state);
  state.offer = {Seat::o, OfferKind::takeback};
  peer().send(state);
  console.lines = {"yes"};
  game->step();
  EXPECT_THAT(console.output, HasSubstr("The offer changed"));
  EXPECT_EQ(peer().heard.size(), 1U);

  scheduler.pass(2s);
  console.lines = {"yes"};
  game->step();
  EXPECT_EQ(peer().last_request(),
            proto::Request(request::Accept{OfferKind::takeback, state.revision}));
}

}  // namespace
}  // namespace connectn::client::test
