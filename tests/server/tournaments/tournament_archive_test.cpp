#include "tests/server/support/tournament_rig.hpp"

namespace connectn::test {
namespace {

class TournamentArchive : public TournamentRig {
 protected:
  /// Ada, who is registered, beats Bo. A year later, nothing of that is in memory.
  void SetUp() override {
    plan.games = 1;
    Entrant ada = enter(player("Ada"), "Ada");
    Entrant bo = enter("Bo");
    adas_entry = ada.entry;
    start();
    beat(ada, bo);
    server().break_every_wire();
    wait(365 * 24h);
    ASSERT_EQ(server().service().world().tournaments().size(), 0);
  }

  request::Enter adas_entry;
};

TEST_F(TournamentArchive, HasTheStandingsAndGamesAYearLater) {
  crash_and_restart();
  EXPECT_EQ(guest().ok<proto::Games>(request::Games{.tournament = code()}).games.size(), 1);
  crash_and_restart();
  EXPECT_EQ(points(), (std::map<std::string, double>{{"Ada", 1}, {"Bo", 0}}));
  crash_and_restart();
  EXPECT_EQ(guest().ok<proto::Entered>(adas_entry).name, "Ada");
  crash_and_restart();
  EXPECT_EQ(guest().ok<proto::Organized>(request::Organize{plan, organized->token}), organized);
}

TEST_F(TournamentArchive, OutlivesClosingAndGoesOnlyWhenItIsRemoved) {
  EXPECT_TRUE(order({server::AdminCommand::Kind::close, code()}).ok);
  crash_and_restart();
  EXPECT_EQ(standings().finished, 1);
  crash_and_restart();
  EXPECT_TRUE(order({server::AdminCommand::Kind::remove_tournament, code()}).ok);
  EXPECT_TRUE(disk.tournaments().empty());
  EXPECT_EQ(guest().refusal(request::Follow{code()}), ErrorCode::no_such_tournament);
  EXPECT_FALSE(order({server::AdminCommand::Kind::remove_tournament, code()}).ok);
}

TEST_F(TournamentArchive, CanBeReadWhileNothingCanBeStored) {
  disk.writes_fail = true;
  EXPECT_EQ(standings().finished, 1);
}

TEST_F(TournamentArchive, ForgetsARemovedPlayersName) {
  EXPECT_TRUE(order({server::AdminCommand::Kind::remove_player, "@Ada"}).ok);
  crash_and_restart();
  EXPECT_EQ(points(), (std::map<std::string, double>{{"(removed)", 1}, {"Bo", 0}}));
}

TEST_F(TournamentArchive, KeepsItsCodeFromBeingUsedAgain) {
  // The same seed gives the same bits, and one of the first few made the code.
  for (int drawn_before = 0; drawn_before < 8; ++drawn_before) {
    system.reseed(1);
    for (int k = 0; k < drawn_before; ++k) system.random_bits();
    EXPECT_NE(guest().ok<proto::Organized>(request::Organize{plan}).tournament, code());
  }
}

}  // namespace
}  // namespace connectn::test
