#include "tests/server/support/tournament_rig.hpp"

namespace connectn::test {
namespace {

using proto::TournamentStatus;

TEST_F(RoundRobin, NeitherScoresIfNeitherTakesTheirSeat) {
  plan.games = 1;
  enter("Ada");
  enter("Bo");
  start();
  wait(30s);
  const auto games = guest().ok<proto::Games>(request::Games{.tournament = code()}).games;
  EXPECT_EQ(games.at(0).result, (proto::Ending{std::nullopt, EndReason::no_show}));
  EXPECT_EQ(points(), (Points{{"Ada", 0}, {"Bo", 0}}));
  EXPECT_EQ(standings().status, TournamentStatus::over);
}

TEST_F(RoundRobin, TwoWhoSitAndNeverMoveGiveEachOtherNothing) {
  Entrant ada = enter("Ada");
  Entrant bo = enter("Bo");
  start();
  for (int game = 0; game < 2; ++game) {
    ada.go_to_game();
    bo.go_to_game();
    wait(30s);
  }
  EXPECT_EQ(standings().status, TournamentStatus::over);
  EXPECT_EQ(points(), (Points{{"Ada", 0}, {"Bo", 0}}));
  EXPECT_FALSE(line_of("Ada").counted);
}

TEST_F(RoundRobin, ThoseWhoArePresentPlayFirstAndAnAbsenteeLosesNothingMeanwhile) {
  Entrant ada = enter("Ada");
  ada.hang_up();
  Entrant bo = enter("Bo");
  Entrant cy = enter("Cy");
  enter("Di").hang_up();
  EXPECT_EQ(start().playing.size(), 1);
  open_game(bo, cy);
  wait(50s);
  EXPECT_EQ(standings().finished, 0);
  ada = returned(ada);
  cy.ok(request::Resign{});
  EXPECT_TRUE(ada.pairing());
}

TEST_F(RoundRobin, AnEntrantWhoStaysAwayCostsTwoGamesAndOneMoreWait) {
  plan.games = 10;
  Entrant ada = enter("Ada");
  enter("Bo").hang_up();
  start();
  for (int game = 0; game < 2; ++game) {
    if (ada.go_to_game() == Seat::x) ada.ok(request::Move{3});
    wait(30s);
  }
  EXPECT_TRUE(line_of("Bo").paused);
  wait(29s);
  EXPECT_EQ(standings().forfeit_in, 1s);
  EXPECT_EQ(points(), (Points{{"Ada", 2}, {"Bo", 0}}));
  wait(1s);
  EXPECT_TRUE(standings().complete);
  EXPECT_EQ(line_of("Bo").missed, 10);
  EXPECT_FALSE(line_of("Bo").counted);
  EXPECT_TRUE(line_of("Ada").counted);
}

TEST_F(RoundRobin, APauseOutlivesARestartAndEnteringBringsTheUnplayedGamesBack) {
  plan.games = 4;
  Entrant ada = enter("Ada");
  Entrant bo = enter("Bo");
  start();
  for (int game = 0; game < 2; ++game) {
    if (ada.go_to_game() == Seat::x) ada.ok(request::Move{3});
    wait(30s);
  }
  crash_and_restart();
  ada = returned(ada);
  EXPECT_TRUE(line_of("Bo").paused);
  wait(29s);
  bo = returned(bo);
  beat(bo, ada);
  beat(bo, ada);
  EXPECT_TRUE(standings().complete);
  EXPECT_TRUE(line_of("Bo").counted);
  EXPECT_EQ(points(), (Points{{"Ada", 2}, {"Bo", 2}}));
}

TEST_F(RoundRobin, AfterARestartThoseWhoAreNotBackYetGetAMinuteBeforeTheyArePaired) {
  plan.games = 1;
  Entrant ada = enter("Ada");
  Entrant bo = enter("Bo");
  enter("Cy").hang_up();
  start();
  open_game(ada, bo);
  crash_and_restart();
  ada = returned(ada);
  ada.go_to_game();
  ada.ok(request::Resign{});
  wait(59s);
  EXPECT_EQ(ada.pairing(), std::nullopt);
  wait(1s);
  EXPECT_EQ(standings().playing.size(), 1);
}

TEST_F(RoundRobin, AStopCountsNobodyWhoHasOnlyWalkoversOrNoGameAtAll) {
  Entrant broken = enter("Broken");
  enter("Idle");
  enter("Away").hang_up();
  start();
  for (int game = 0; game < 2; ++game) {
    broken.go_to_game();
    broken.ok(request::Resign{.cause = ForfeitCause::crash});
  }
  EXPECT_EQ(stop().players.front().name, "Broken");
  EXPECT_FALSE(line_of("Idle").counted);
  EXPECT_FALSE(line_of("Away").counted);
  EXPECT_EQ(points(), (Points{{"Away", 0}, {"Broken", 0}, {"Idle", 0}}));
}

TEST_F(RoundRobin, OnlyMissesInARowPause) {
  plan.games = 5;
  Entrant ada = enter("Ada");
  Entrant bo = enter("Bo");
  start();
  for (int round = 0; round < 2; ++round) {
    if (ada.go_to_game() == Seat::x) ada.ok(request::Move{3});
    wait(30s);
    EXPECT_FALSE(line_of("Bo").paused);
    beat(bo, ada);
  }
}

TEST_F(RoundRobin, TheGamesOfALeaverWhoPlayedHalfOfThemCount) {
  Entrant ada = enter("Ada");
  Entrant bo = enter("Bo");
  start();
  beat(ada, bo);
  ada.ok<proto::Standings>(request::Withdraw{code()});
  EXPECT_EQ(points(), (Points{{"Ada", 1}, {"Bo", 1}}));
}

TEST_F(RoundRobin, AProgramThatResignsAtOnceGivesNothingToAnOpponentWhoNeverCame) {
  plan.games = 1;
  Entrant ada = enter("Ada");
  enter("Bo").hang_up();
  start();
  ada.go_to_game();
  ada.ok(request::Resign{.cause = ForfeitCause::crash});
  EXPECT_EQ(points(), (Points{{"Ada", 0}, {"Bo", 0}}));
}

TEST_F(Arena, WithdrawingBeforeOnesFirstMoveCallsThePairingOff) {
  Entrant ada = enter("Ada");
  Entrant bo = enter("Bo");
  start();
  ada.go_to_game();
  ada.ok(request::Move{3});
  bo.ok<proto::Standings>(request::Withdraw{code()});
  EXPECT_EQ(ada.state().result, (proto::Ending{std::nullopt, EndReason::aborted}));
  EXPECT_EQ(standings().finished, 0);
  wait(29s);
  EXPECT_EQ(bo.pairing(), std::nullopt);
  wait(1s);
  EXPECT_TRUE(bo.pairing());
}

TEST_F(Arena, AGameInWhichTheLeaverHasMovedIsPlayedOut) {
  Entrant ada = enter("Ada");
  Entrant bo = enter("Bo");
  start();
  ada.go_to_game();
  ada.ok(request::Move{3});
  ada.ok<proto::Standings>(request::Withdraw{code()});
  EXPECT_EQ(ada.state().status, Status::playing);
}

TEST_F(Arena, AReconnectDoesNotEndABreak) {
  Entrant ada = enter("Ada");
  ada.ok<proto::Standings>(request::Withdraw{code()});
  ada.hang_up();
  ada.entry.automatic = true;
  EXPECT_TRUE(returned(ada).ok<proto::Standings>(request::Follow{code()}).you->withdrawn);
}

TEST_F(Arena, EntriesCloseWhenItsTimeIsUp) {
  plan.minutes = 1;
  Entrant ada = enter("Ada");
  Entrant bo = enter("Bo");
  start();
  wait(20s);
  open_game(ada, bo);
  Entrant cy = enter("Cy");
  cy.ok<proto::Standings>(request::Withdraw{code()});
  wait(39s);
  cy.news();
  wait(1s);
  EXPECT_EQ(cy.latest<proto::Standings>().value().ends_in, 0s);
  EXPECT_EQ(guest().refusal(request::Enter{code(), "Late"}), ErrorCode::not_allowed);
  cy.ok<proto::Entered>(cy.entry);
  EXPECT_TRUE(cy.ok<proto::Standings>(request::Follow{code()}).you->withdrawn);
  bo.ok(request::Resign{});
  EXPECT_TRUE(standings().complete);
}

}  // namespace
}  // namespace connectn::test
