#include "tests/server/support/ladder_rig.hpp"

namespace connectn::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class LadderRepair : public LadderRig {
 protected:
  using Kind = server::AdminCommand::Kind;

  std::string room_of_result(const std::string& winner, const std::string& loser) {
    rated_result(winner, loser);
    return disk.rooms().rbegin()->second.code;
  }

  std::vector<proto::RatedPlayer> leaders(const std::optional<std::string>& season = {}) {
    return guest().ok<proto::Leaderboard>(request::Leaderboard{season}).players;
  }
};

TEST_F(LadderRepair, AVoidGameGivesItsChangesBackOnceAndLaterGamesStand) {
  const std::string room = room_of_result("Cheat", "Ada");
  const int lost = 1500 - profile_of("Ada").rating;
  rated_result("Ada", "Bo");
  const proto::RatedPlayer before = profile_of("Ada");

  EXPECT_THAT(order({Kind::void_game, room}).sentence, HasSubstr("Cheat -241, Ada +241."));
  EXPECT_FALSE(order({Kind::void_game, room}).ok);
  crash_and_restart();
  EXPECT_EQ(profile_of("Ada"), (proto::RatedPlayer{"Ada", before.rating + lost, true, 1, 0, 0}));
  EXPECT_EQ(profile_of("Cheat"), (proto::RatedPlayer{"Cheat", 1500, true}));
  EXPECT_EQ(leaders().size(), 2);
  for (const char* when : {"open", "closed"}) {
    const proto::Ending ending = guest().ok<proto::Record>(request::Record{room}).result.value();
    EXPECT_TRUE(ending.is_void && !ending.ratings) << "while the room is " << when;
    wait(1h);
  }
}

TEST_F(LadderRepair, AGameCanBeMadeVoidAfterItsCheatIsRemovedOrWithThem) {
  const std::string room = room_of_result("Cheat", "Ada");
  rated_result("Twin", "Ada");
  rated_result("Twin", "Bo");
  order({Kind::remove_player, "@Cheat"});
  EXPECT_THAT(
      order({.kind = Kind::remove_player, .subject = "@Cheat", .voids_games = true}).sentence,
      HasSubstr("`admin void`"));
  EXPECT_TRUE(order({Kind::void_game, room}).ok);
  EXPECT_EQ(order({.kind = Kind::remove_player, .subject = "@Twin", .voids_games = true}).sentence,
            "Removed @Twin. Made 2 rated games void.");
  EXPECT_THAT(leaders(), IsEmpty());
  EXPECT_EQ(profile_of("Ada").rating, 1500);
}

TEST_F(LadderRepair, VoidAsksWhichGameIfARoomHadSeveral) {
  Pair pair = rated_game("Ada", "Bo");
  const std::string room = pair.x.joined.room;
  EXPECT_THAT(order({Kind::void_game, room}).sentence, HasSubstr("no finished game"));
  for (int played = 0; played < 2; ++played) {
    pair.play({3, 3});
    pair.o.ok(request::Resign{});
    pair.o.ok(request::Offer{OfferKind::rematch});
    pair.x.ok(request::Accept{OfferKind::rematch});
  }
  EXPECT_THAT(order({Kind::void_game, room}).sentence, HasSubstr("--game"));
  EXPECT_FALSE(order({.kind = Kind::void_game, .subject = room, .game = 3}).ok);
  EXPECT_TRUE(order({.kind = Kind::void_game, .subject = room, .game = 1}).ok);
  EXPECT_EQ(profile_of("Ada").wins, 1);
  EXPECT_EQ(pair.x.state().status, Status::playing);
}

TEST_F(LadderRepair, ANewSeasonFilesTheLeaderboardAndKeepsKeysAndGames) {
  rated_result("Ada", "Bo");
  const std::vector<proto::RatedPlayer> filed = leaders();
  Pair running = rated_game("Bo", "Ada");
  running.play({3, 3});
  EXPECT_TRUE(order({Kind::new_season, "", "Winter"}).ok);
  EXPECT_FALSE(order({Kind::new_season, "", "WINTER"}).ok);
  EXPECT_THAT(leaders(), IsEmpty());
  EXPECT_EQ(running.o.ok(request::Resign{}).result->ratings->o.before, 1500);

  crash_and_restart();
  EXPECT_EQ(leaders().at(0).name, "Bo");
  EXPECT_EQ(leaders("winter"), filed);
  EXPECT_THAT(guest().ok<proto::Leaderboard>(request::Leaderboard{}).seasons,
              ElementsAre("Winter"));
  EXPECT_EQ(guest().refusal(request::Leaderboard{"Spring"}), ErrorCode::bad_request);
  EXPECT_EQ(player("Ada").ok<proto::Games>(request::Games{}).games.size(), 2);
}

TEST_F(LadderRepair, AVoidGameOfAPastSeasonMendsThatSeasonAlone) {
  const std::string room = room_of_result("Cheat", "Ada");
  order({Kind::new_season, "", "Winter"});
  rated_result("Ada", "Cheat");
  const std::vector<proto::RatedPlayer> today = leaders();
  EXPECT_THAT(order({Kind::void_game, room}).sentence, HasSubstr("season Winter"));
  EXPECT_EQ(leaders(), today);
  EXPECT_THAT(leaders("Winter"), IsEmpty());
}

TEST_F(LadderRepair, ABanHidesAPlayerFromAFiledSeasonOnlyWhileItLasts) {
  rated_result("Ada", "Bo");
  order({Kind::ban, "@Ada", "", 30min});
  order({Kind::new_season, "", "Winter"});
  EXPECT_EQ(leaders("Winter").at(0).name, "Bo");
  wait(30min);
  EXPECT_EQ(leaders("Winter").at(0).name, "Ada");
}

TEST_F(LadderRepair, ANameThatAnOrganizerHasHiddenStaysHiddenWhenItChanges) {
  const auto [code, token] =
      guest().ok<proto::Organized>(request::Organize{{.settings = {.clock = TimeControl{60s}}}});
  for (const char* name : {"Ada", "Bo"}) player(name).ok<proto::Entered>(request::Enter{code});
  guest().ok<proto::Standings>(request::Start{code, token});
  guest().ok<proto::Standings>(request::Remove{code, token, "Ada", true});
  EXPECT_TRUE(order({Kind::rename, "@Ada", "Countess"}).ok);
  for (const proto::Request& question :
       std::vector<proto::Request>{request::Follow{code}, request::Games{.tournament = code}}) {
    EXPECT_THAT(proto::encode_message(guest().ask(question)),
                testing::AllOf(HasSubstr("(removed)"), testing::Not(HasSubstr("Countess"))));
  }
}

TEST_F(LadderRepair, CommandsInOneTurnSeeEachOther) {
  const std::string room = room_of_result("Ada", "Bo");
  int done = 0;
  for (int copies = 0; copies < 2; ++copies) {
    server().service().administer({Kind::void_game, room},
                                  [&](const auto& reply) { done += reply.ok ? 1 : 0; });
  }
  server().settle();
  EXPECT_EQ(done, 1);
  EXPECT_EQ(profile_of("Ada").wins, 0);
}

TEST_F(LadderRepair, ANewNameKeepsTheKeyTheRatingTheGamesAndABan) {
  rated_result("Ada", "Bo");
  order({Kind::new_season, "", "Winter"});
  rated_result("Ada", "Bo");
  Pair pair = rated_game("Ada", "Bo");
  pair.x.ok<proto::Chat>(request::Chat{"Hello"});
  EXPECT_FALSE(order({Kind::rename, "@Ada", "bo"}).ok);
  EXPECT_FALSE(order({Kind::rename, "@Ada", "Computer"}).ok);
  Guest open_page = listener("Ada");
  EXPECT_TRUE(order({Kind::rename, "@Ada", "Countess"}).ok);
  EXPECT_EQ(std::get<proto::Profile>(open_page.news().at(0)).player.name, "Countess");
  EXPECT_TRUE(order({Kind::rename, "@Countess", "countess"}).ok);
  EXPECT_EQ(pair.o.state().players.x->name, "countess");
  EXPECT_EQ(resumed(pair.o).joined.chat.at(0).name, "countess");

  crash_and_restart();
  Guest ada = guest();
  EXPECT_EQ(ada.ok<proto::Profile>(request::Login{key_of("Ada")}).player,
            (proto::RatedPlayer{"countess", 1741, true, 1}));
  EXPECT_EQ(ada.ok<proto::Games>(request::Games{}).games.at(1).players.x->name, "countess");
  EXPECT_EQ(leaders("Winter").at(0).name, "countess");
  order({Kind::ban, "@countess"});
  order({Kind::rename, "@countess", "Lovelace"});
  EXPECT_EQ(guest().refusal(request::Login{key_of("Ada")}), ErrorCode::banned);
  EXPECT_EQ(guest().refusal(request::Register{"countess"}), std::nullopt);
}

TEST_F(LadderRepair, APlayerWhoUnregistersLosesTheirRunningGamesAndFreesTheName) {
  Pair pair = rated_game("Ada", "Bo");
  pair.play({3, 3});
  const std::string unanswered = challenge("Cy", "Ada");
  Guest other_device = listener("Ada");
  EXPECT_EQ(guest().refusal(request::Unregister{}), ErrorCode::not_allowed);
  pair.x.ok<proto::Unregistered>(request::Unregister{});

  EXPECT_EQ(kinds_of(other_device.news()).back(), "bye");
  EXPECT_EQ(pair.x.refusal(request::Mine{}), ErrorCode::not_allowed);
  EXPECT_EQ(disk.room(unanswered), nullptr);
  crash_and_restart();
  EXPECT_EQ(guest().refusal(request::Login{key_of("Ada")}), ErrorCode::bad_key);
  EXPECT_THAT(leaders(), ElementsAre(proto::RatedPlayer{"Bo", 1741, true, 1}));
  EXPECT_EQ(player("Bo").ok<proto::Games>(request::Games{}).games.at(0).players.x->name,
            "(removed)");
  EXPECT_EQ(guest().refusal(request::Register{"Ada"}), std::nullopt);
}

}  // namespace
}  // namespace connectn::test
