#include "tests/server/support/tournament_rig.hpp"

namespace connectn::test {
namespace {

class Organizer : public TournamentRig {
 protected:
  request::Remove removal(const std::string& name, bool hide = false) {
    return {code(), organized->token, name, hide};
  }
  proto::Standings take_out(const std::string& name, bool hide = false) {
    return guest().ok<proto::Standings>(removal(name, hide));
  }
};

TEST_F(Organizer, RemovesAnEntryBeforeTheStartAndAReconnectDoesNotBringItBack) {
  Entrant prankster = enter("Teacher stinks");
  EXPECT_EQ(guest().refusal(request::Remove{code(), *prankster.entry.token, "Teacher stinks"}),
            ErrorCode::bad_token);
  EXPECT_EQ(guest().refusal(removal("Nobody")), ErrorCode::no_such_player);
  EXPECT_EQ(take_out("teacher stinks").entrants, 0);
  wait(1s);
  EXPECT_TRUE(prankster.latest<proto::Standings>().value().you->removed);

  crash_and_restart();
  prankster.entry.automatic = true;
  prankster = returned(prankster);
  EXPECT_EQ(standings().entrants, 0);
  prankster.ok<proto::Entered>(request::Enter{code(), "Eve", prankster.entry.token});
  EXPECT_EQ(points(), (Points{{"Eve", 0}}));
  EXPECT_FALSE(line_of("Eve").removed);
}

TEST_F(Organizer, ARemovedNameIsFreeForSomebodyElse) {
  enter("Ada");
  take_out("Ada");
  enter("Ada");
  EXPECT_EQ(take_out("Ada").entrants, 0);
}

TEST_F(Organizer, ALaterRemovalIsForGoodAndCanHideTheNameEverywhere) {
  plan.format = proto::TournamentFormat::arena;
  Entrant ada = enter("Ada");
  Entrant prankster = enter("Teacher stinks");
  start();
  beat(prankster, ada);
  open_game(prankster, ada);
  take_out("Teacher stinks", true);
  EXPECT_EQ(ada.state().result->reason, EndReason::resigned);
  std::string shown = proto::encode_message(ada.state());
  EXPECT_EQ(prankster.pairing(), std::nullopt);

  crash_and_restart();
  returned(prankster);
  EXPECT_TRUE(line_of("(removed)").withdrawn);
  const auto games = guest().ok<proto::Games>(request::Games{.tournament = code()});
  shown += proto::encode_message(standings()) + proto::encode_message(games);
  for (const proto::ListedGame& game : games.games) {
    shown += proto::encode_message(guest().ask(request::Record{*game.room}));
  }
  EXPECT_EQ(games.games.size(), 2);
  EXPECT_THAT(shown, testing::Not(testing::HasSubstr("stinks")));
  take_out("Ada", true);
  EXPECT_EQ(points(), (Points{{"(removed)", 1}, {"(removed 2)", 1}}));
}

TEST_F(Organizer, HidingANameAfterTheEndLeavesThePoints) {
  plan.games = 1;
  Entrant ada = enter("Ada");
  Entrant bo = enter("Bo");
  start();
  beat(ada, bo);
  EXPECT_TRUE(take_out("Ada", true).complete);
  EXPECT_EQ(points(), (Points{{"(removed)", 1}, {"Bo", 0}}));
}

TEST_F(Organizer, ARemovalDoesNotMakeAStoppedTournamentComplete) {
  plan.games = 1;
  Entrant ada = enter("Ada");
  Entrant bo = enter("Bo");
  enter("Cy");
  start();
  beat(ada, bo);
  stop();
  EXPECT_FALSE(take_out("Cy").complete);
}

TEST_F(Organizer, CancelsATournamentThatWaits) {
  enter("Ada");
  const proto::Standings cancelled = stop();
  EXPECT_EQ(cancelled.status, proto::TournamentStatus::over);
  EXPECT_FALSE(cancelled.complete);
}

TEST_F(RoundRobin, AGuestMendsTheirNameUntilTheStart) {
  Entrant ada = enter("Adaa");
  enter("Bo");
  player("Cy");
  const auto as = [&](const char* name, bool automatic = false) {
    return request::Enter{code(), name, ada.entry.token, automatic};
  };
  EXPECT_EQ(ada.refusal(as("bo")), ErrorCode::name_taken);
  EXPECT_EQ(ada.refusal(as("Cy")), ErrorCode::name_taken);
  EXPECT_EQ(ada.ok<proto::Entered>(as("ada")).name, "ada");
  EXPECT_EQ(ada.ok<proto::Entered>(as("Ada")).name, "Ada");
  EXPECT_EQ(ada.ok<proto::Entered>(as("Adaa", true)).name, "Ada");
  start();
  EXPECT_EQ(ada.ok<proto::Entered>(as("Eve")).name, "Ada");
  crash_and_restart();
  EXPECT_EQ(points(), (Points{{"Ada", 0}, {"Bo", 0}}));
}

TEST_F(RoundRobin, ABanWithdrawsThePlayerEvenFromATournamentThatIsNotInMemory) {
  enter(player("Eve"), "Eve");
  crash_and_restart();
  EXPECT_TRUE(order({server::AdminCommand::Kind::ban, "@Eve"}).ok);
  EXPECT_EQ(standings().entrants, 0);
}

TEST_F(RoundRobin, ABanOnAnAddressWithdrawsOnlyThoseWhoCanEnterAgain) {
  enter("Ada");
  enter(guest("192.0.2.8"), "Bo");
  enter(guest("192.0.2.9"), "Eve");
  order({server::AdminCommand::Kind::ban, "192.0.2.9"});
  EXPECT_EQ(start().entrants, 2);
  order({server::AdminCommand::Kind::ban, "192.0.2.8"});
  EXPECT_FALSE(line_of("Bo").withdrawn);
}

}  // namespace
}  // namespace connectn::test
