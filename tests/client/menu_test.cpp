#include "client/tui/pages/lobby_page.hpp"
#include "tests/client/support/screen_fixture.hpp"

namespace connectn::client::test {
namespace {

class MenuScreen : public ScreenFixture {
 protected:
  void SetUp() override { stack.open(OpenMenu{}); }
};

TEST_F(MenuScreen, TheFormMakesTheRoomAndRemembersNameAndServer) {
  open("Create a game");
  fill("Your name", "Ada");
  fill("Server", "example.org");
  fill("Rows", "9");
  fill("Columns", "11");
  fill("In a row", "5");
  fill("Clock", "3+2");
  choose("Opponent", "anyone in the lobby");
  choose("First move", "random");
  submit();
  request::Create expected{
      {{9, 11, 5}, TimeControl{180s, 2s}}, "Ada", true, proto::FirstMover::random};
  expected.token = peer().last_token().value();
  EXPECT_EQ(peer().server, example_server);
  EXPECT_EQ(peer().last_request(), proto::Request(expected));
  EXPECT_EQ(PreferenceStore(folder.file("preferences.json")).current(),
            (Preferences{"Ada", "example.org"}));
}

TEST_F(MenuScreen, APresetFillsInTheBoardAndTheFormSaysWhoWinsIt) {
  open("Local game");
  EXPECT_THAT(screen(), HasSubstr("the first player wins with best play"));
  choose("Board", "8x9");
  EXPECT_THAT(screen(), testing::AllOf(testing::ContainsRegex("Rows +8 .*Columns +9 "),
                                       Not(HasSubstr("best play"))));
  fill("Rows", "3x3\t");
  EXPECT_THAT(screen(), testing::AllOf(HasSubstr("‹ other ›"), HasSubstr("nobody can win")));
  submit();
  EXPECT_THAT(screen(), HasSubstr("3x3, 4 in a row"));
}

TEST_F(MenuScreen, FurtherRulesAreShownOnRequestAndAConflictIsNamed) {
  open("Create a game");
  EXPECT_THAT(screen(), Not(HasSubstr("Swap rule")));
  fill("Clock", "3+2");
  fill("More rules", "y");
  choose("Swap rule", "yes");
  fill("Days a move", "3");
  submit();
  EXPECT_THAT(screen(), HasSubstr("a clock or days"));
  fill("Clock", "none");
  submit();
  peer().send(welcome());
  EXPECT_EQ(std::get<request::Create>(peer().last_request()).settings.rules,
            (Rules{.swap = true, .days = 3}));
  EXPECT_EQ(std::get<request::Create>(peer().last_request()).first, std::nullopt);
}

TEST_F(MenuScreen, ThePasswordIsAskedForUntilItIsRightAndIsNeverShown) {
  const proto::Welcome guarded = welcome({}, "password");
  const proto::Error needed{proto::ErrorCode::password_needed};
  open("Lobby");
  submit();
  peer().send(guarded);
  peer().reply(needed);
  fill("Password", "sesame");
  EXPECT_THAT(screen(), testing::AllOf(HasSubstr("******"), Not(HasSubstr("sesame"))));
  submit();
  peer().send(guarded);
  peer().reply(proto::Error{proto::ErrorCode::bad_password});
  peer().reply(needed);
  EXPECT_THAT(screen(), HasSubstr("That is not the password"));
  type("open sesame\n");
  peer().send(guarded);
  EXPECT_EQ(peer().last_request(), proto::Request(request::Login{.password = "open sesame"}));
  peer().reply(proto::Admitted{});
  peer().reply(proto::Rooms{});
  EXPECT_THAT(screen(), HasSubstr("No public games yet"));
  type("q");
  EXPECT_THAT(screen(), HasSubstr("Quick match"));
}

TEST_F(MenuScreen, RegisteringShowsTheKeyAndMyGamesOpensEachGame) {
  const proto::Profile ada{{"Ada", 1500, true}};
  open("Register");
  fill("Your name", "Ada");
  submit();
  peer().send(welcome());
  const std::string key = std::get<request::Register>(peer().last_request()).key.value();
  peer().reply(ada);
  EXPECT_THAT(screen(), HasSubstr(key));

  type("qg");
  peer().send(welcome());
  peer().reply(ada);
  proto::RoomView room = ada_and_bo();
  room.occupants.x->rating = 1500;
  const proto::Rooms mine{{proto::make_own_room(game_after({}), room, Seat::x, {})}};
  peer().send_bytes(proto::encode_message(mine, peer().heard.end()[-2].id));
  room.code = "AAAAAA";
  peer().reply(
      proto::Games{{proto::listed_game(proto::make_record(game_after(quick_win), room), false)}});
  EXPECT_THAT(screen(), testing::AllOf(testing::ContainsRegex("your turn +Bo +6x7"),
                                       testing::ContainsRegex("won +Bo")));
  open("won");
  peer().send(welcome());
  peer().reply(ada);
  EXPECT_EQ(peer().last_request(), proto::Request(request::Record{"AAAAAA", 1}));
  type("q");
  open("your turn");
  peer().send(welcome());
  peer().reply(ada);
  EXPECT_EQ(peer().last_request(), proto::Request(request::Resume{room_code}));
}

TEST_F(MenuScreen, TheLeaderboardLeadsToAProfile) {
  open("Leaderboard");
  submit();
  peer().send(welcome());
  peer().reply(proto::Leaderboard{{{"Ada", 1712, false, 9, 1, 2}, {"Bo", 1338, true}}});
  EXPECT_THAT(screen(), testing::ContainsRegex("2 Bo +1338\\?"));
  type("\t\n");
  peer().send(welcome());
  EXPECT_EQ(peer().last_request(), proto::Request(request::Profile{"Bo"}));
}

TEST_F(MenuScreen, NoShortcutIsTakenForAnArrow) {
  for (const MenuItem& item : menu.items()) {
    const Key key = Key::typed(static_cast<char32_t>(item.shortcut));
    EXPECT_EQ(key.as_command(), key) << item.label;
  }
}

TEST_F(MenuScreen, TheHelpFollowsTheChosenOpponent) {
  open("Create a game");
  choose("Opponent", "computer 3");
  EXPECT_THAT(screen(), testing::AllOf(HasSubstr("The server plays"), Not(HasSubstr("invite"))));
}

TEST_F(MenuScreen, APastedInviteFillsItsFieldAndStartsNothing) {
  open("Join a game");
  send("\x1B[200~example.org/K7M2QX\r\x1B[201~");
  EXPECT_THAT(screen(), HasSubstr("example.org/K7M2QX"));
  EXPECT_THAT(network.peers, testing::IsEmpty());
}

TEST_F(MenuScreen, AWrongAnswerIsNamedAndCanBeMended) {
  open("Create a game");
  fill("Rows", "six");
  fill("Columns", "8");
  submit();
  EXPECT_THAT(screen(), HasSubstr("\"six\" is not a whole number"));
  type("5\n");
  EXPECT_EQ(std::get<request::Create>(peer().last_request()).settings.shape, (Shape{5, 8, 4}));
}

TEST_F(MenuScreen, AFailedConnectionLosesNoAnswer) {
  open("Join a game");
  fill("Invite", "connectn join example.org/K7M2QX");
  submit();
  peer().fail(ConnectionFailure::Cause::refused);
  EXPECT_THAT(screen(), testing::AllOf(HasSubstr("refused"), HasSubstr("example.org/K7M2QX")));
}

TEST_F(MenuScreen, TheLobbyKeepsItsChoiceAsTheListChanges) {
  const proto::ListedRoom playing = proto::make_listed_room(game_after({}), ada_and_bo(), {});
  const proto::ListedRoom waiting{.room = "AAAAAA"};
  open("Lobby");
  submit();
  peer().send(welcome());
  peer().reply(proto::Rooms{{playing}});
  EXPECT_THAT(screen(), HasSubstr("Ada vs Bo"));
  scheduler.pass(LobbyPage::refresh_every);
  stack.update();
  peer().send(welcome());
  peer().reply(proto::Rooms{{waiting, playing}});
  type("\n");
  EXPECT_EQ(peer().last_request(), proto::Request(request::Watch{room_code}));
}

TEST_F(MenuScreen, ResumeSaysWhenThereIsNothingToResume) {
  open("Resume");
  EXPECT_THAT(screen(), HasSubstr("no unfinished game"));
}

TEST_F(MenuScreen, ALocalGameAsksForBothNamesAndLeadsBackToTheMenu) {
  open("Local game");
  type("Ada\nBo\n");
  type("4\n");
  EXPECT_THAT(screen(), HasSubstr("Bo's turn"));
  type("qy");
  EXPECT_THAT(screen(), HasSubstr("Quick match"));
  type("q");
  EXPECT_TRUE(stack.is_empty());
}

TEST_F(MenuScreen, TheComputerAnswersAMove) {
  open("Play the computer");
  fill("Level", "1");
  submit();
  type("4\n");
  think_until("Move 2 was column");
  EXPECT_THAT(screen(), testing::AllOf(HasSubstr("level 1"), HasSubstr("Your turn")));
}

TEST_F(MenuScreen, SettingsChangeTheTheme) {
  open("Settings");
  choose("Theme", "classic");
  submit();
  EXPECT_EQ(stack.picture().look().frame, make_look(Theme::classic, {}).frame);
}

TEST_F(MenuScreen, OverUnderGivesAVerdict) {
  type("8");  // An item's number opens it too.
  type("u");
  EXPECT_THAT(screen(), testing::ContainsRegex("was [1-4]. Correct!|was ([5-9]|10). Incorrect"));
}

}  // namespace
}  // namespace connectn::client::test
