#include "client/pages/lobby_page.hpp"
#include "tests/client/support/stage_fixture.hpp"

namespace connectn::client::test {
namespace {

class MenuScreen : public StageFixture {
 protected:
  void SetUp() override { stage.open(OpenMenu{}); }
};

TEST_F(MenuScreen, TheFormMakesTheRoomAndRemembersNameAndServer) {
  type("1Ada\texample.org\t9\t11\t5\t3+2\t \tr\n");
  const request::Create expected{
      {{9, 11, 5}, TimeControl{180s, 2s}}, "Ada", true, proto::FirstMover::random};
  EXPECT_EQ(peer().server, example_server);
  EXPECT_EQ(peer().last_request(), proto::Request(expected));
  EXPECT_EQ(Profile(folder.file("preferences.json")).preferences(),
            (Preferences{"Ada", "example.org"}));
}

TEST_F(MenuScreen, AWrongAnswerIsNamedAndCanBeMended) {
  type("1Ada\t\tsix\t8\n");
  EXPECT_THAT(screen(), HasSubstr("\"six\" is not a whole number"));
  type("5\n");
  EXPECT_EQ(std::get<request::Create>(peer().last_request()).settings.shape, (Shape{5, 8, 4}));
}

TEST_F(MenuScreen, AFailedConnectionLosesNoAnswer) {
  type("2connectn join example.org/K7M2QX\n");
  peer().fail(Failure::Cause::refused);
  EXPECT_THAT(screen(), testing::AllOf(HasSubstr("refused"), HasSubstr("example.org/K7M2QX")));
}

TEST_F(MenuScreen, TheLobbyKeepsItsChoiceAsTheListChanges) {
  const proto::ListedRoom playing = proto::make_listed_room(game_after({}), ada_and_bo(), {});
  const proto::ListedRoom waiting{.room = "AAAAAA"};
  type("3\n");
  peer().send(proto::Welcome{});
  peer().reply(proto::Rooms{{playing}});
  EXPECT_THAT(screen(), HasSubstr("Ada vs Bo"));
  scheduler.pass(LobbyPage::refresh_every);
  stage.update();
  peer().send(proto::Welcome{});
  peer().reply(proto::Rooms{{waiting, playing}});
  type("\n");
  EXPECT_EQ(peer().last_request(), proto::Request(request::Watch{room_code}));
}

TEST_F(MenuScreen, ResumeSaysWhenThereIsNothingToResume) {
  type("5");
  EXPECT_THAT(screen(), HasSubstr("no unfinished game"));
}

TEST_F(MenuScreen, ALocalGameAsksForBothNamesAndLeadsBackToTheMenu) {
  type("7Ada\nBo\n4\n");
  EXPECT_THAT(screen(), HasSubstr("Bo's turn"));
  type("qy");
  EXPECT_THAT(screen(), HasSubstr("Quick match"));
  type("q");
  EXPECT_TRUE(stage.is_empty());
}

TEST_F(MenuScreen, TheComputerAnswersAMove) {
  type("61\n4\n");
  think_until("Move 2 was column");
  EXPECT_THAT(screen(), testing::AllOf(HasSubstr("level 1"), HasSubstr("Your turn")));
}

TEST_F(MenuScreen, SettingsChangeTheTheme) {
  type("9\t\t \n");
  EXPECT_EQ(stage.picture().look().frame, make_look(Theme::classic, {}).frame);
}

TEST_F(MenuScreen, OverUnderGivesAVerdict) {
  type("8u");
  EXPECT_THAT(screen(), testing::ContainsRegex("was [1-4]. Correct!|was ([5-9]|10). Incorrect"));
}

}  // namespace
}  // namespace connectn::client::test
