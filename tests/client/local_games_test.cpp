#include "client/saved/local_games.hpp"

#include <fstream>

#include "client/plain/printouts.hpp"
#include "tests/client/support/screen_fixture.hpp"

namespace connectn::client::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;

class KeptGames : public ScreenFixture {
 protected:
  const LocalGame two_in_a_row{.settings = {{1, 5, 2}}, .names = {"Ada", "Bo"}};

  static void play(LocalSession& session, std::initializer_list<int> columns) {
    for (const int column : columns) session.act(request::Move{column});
  }
};

TEST_F(KeptGames, EachGameIsKeptWhenItEndsOrIsLeft) {
  {
    LocalSession session(scheduler, two_in_a_row, &local_games);
    play(session, {0, 4, 1});
    EXPECT_THAT(local_games.numbers(), ElementsAre(1));
    session.act(request::Offer{OfferKind::rematch});
    play(session, {2, 1});
  }
  {
    const LocalSession never_begun(scheduler, two_in_a_row, &local_games);
  }
  ASSERT_THAT(local_games.numbers(), ElementsAre(2, 1));
  EXPECT_EQ(local_games.read(1)->record.result->winner, Seat::x);
  const proto::Record left = local_games.read(2)->record;
  EXPECT_EQ(left.first, Seat::o);
  EXPECT_THAT(left.moves, ElementsAre(2, 1));
  EXPECT_EQ(left.result, std::nullopt);
}

TEST_F(KeptGames, AreListedWithTheOthersAndReplayed) {
  LocalSession session(scheduler, two_in_a_row, &local_games);
  play(session, {0, 4, 1});
  const std::vector<GameSummary> games = GameList(services, {}).games();
  EXPECT_THAT(games_text(games, ListFormat::text, false), HasSubstr("connectn replay local/1"));
  EXPECT_THAT(games_text(games, ListFormat::json, false),
              AllOf(HasSubstr(R"("invite":"local/1")"), HasSubstr(R"("local":true)"),
                    Not(HasSubstr("room"))));
  stack.open(ListGames{});
  EXPECT_THAT(screen(), testing::ContainsRegex("X won +Ada vs Bo"));
  submit();
  EXPECT_THAT(screen(), HasSubstr("Move 2 of 3"));
}

TEST_F(KeptGames, TheOldestGoesButADamagedFileIsReportedAndLeft) {
  const SavedLocalGame game{proto::make_record(game_after(quick_win), {})};
  ASSERT_EQ(local_games.keep(game), 1);
  const auto file = [&](std::size_t number) {
    return folder.path() / "local-games" / (std::to_string(number) + ".json");
  };
  for (std::size_t number = 2; number <= LocalGames::most_kept + 1; ++number) {
    std::filesystem::copy_file(file(1), file(number));
  }
  std::ofstream(file(1)) << R"({"version":1,"record":7})";
  ASSERT_TRUE(local_games.keep(game));
  EXPECT_THAT(local_games.read(1).error(), HasSubstr("is damaged"));
  EXPECT_THAT(local_games.read(2).error(), HasSubstr("There is no game local/2."));
  EXPECT_TRUE(local_games.read(3));
}

}  // namespace
}  // namespace connectn::client::test
