#include "tests/server/support/tournament_rig.hpp"

namespace connectn::test {
namespace {

using proto::TournamentStatus;
using testing::ElementsAre;
using testing::SizeIs;

TEST_F(RoundRobin, APairPlaysOneOpeningFromBothSidesAndThenItIsOver) {
  plan.random_opening = 2;
  Entrant ada = enter("Ada");
  Entrant bo = enter("Bo");
  EXPECT_THAT(start().playing, SizeIs(1));
  EXPECT_EQ(ada.latest<proto::Paired>()->seat, Seat::x);
  beat(ada, bo);
  const std::vector<int> opening = ada.state().opening;
  EXPECT_THAT(opening, SizeIs(2));

  EXPECT_EQ(ada.latest<proto::Paired>()->seat, Seat::o);
  open_game(ada, bo);
  EXPECT_EQ(ada.state().opening, opening);
  ada.ok(request::Offer{OfferKind::draw});
  bo.ok(request::Accept{OfferKind::draw});
  EXPECT_EQ(standings().status, TournamentStatus::over);
  EXPECT_EQ(points(), (Points{{"Ada", 1.5}, {"Bo", 0.5}}));
  EXPECT_THAT(guest().ok<proto::Games>(request::Games{.tournament = code()}).games, SizeIs(2));
}

TEST_F(RoundRobin, HasNoAbortTakebackOrRematch) {
  Entrant ada = enter("Ada");
  Entrant bo = enter("Bo");
  start();
  ada.go_to_game();
  EXPECT_TRUE(ada.state().in_tournament);
  EXPECT_EQ(ada.refusal(request::Abort{}), ErrorCode::not_allowed);
  ada.ok(request::Move{3});
  EXPECT_EQ(ada.refusal(request::Offer{OfferKind::takeback}), ErrorCode::not_allowed);
  ada.ok(request::Resign{});
  EXPECT_EQ(ada.refusal(request::Offer{OfferKind::rematch}), ErrorCode::not_allowed);
}

TEST_F(RoundRobin, EachFirstMoveHasItsOwnDeadlineWhichNoOfferMoves) {
  Entrant ada = enter("Ada");
  Entrant bo = enter("Bo");
  start();
  ada.go_to_game();
  wait(29s);
  EXPECT_EQ(ada.ok(request::Move{3}).due_in, 30s);
  wait(29s);
  bo.go_to_game();
  EXPECT_EQ(bo.ok(request::Offer{OfferKind::draw}).due_in, 1s);
  wait(1s);
  EXPECT_EQ(ada.state().result, (proto::Ending{Seat::x, EndReason::no_show}));
}

TEST_F(RoundRobin, ALeaverForfeitsAllThatRemainsAndNoRatingChanges) {
  plan.settings.rules.rated = true;
  EXPECT_EQ(guest().refusal(request::Enter{code(), "Guest"}), ErrorCode::not_allowed);
  Entrant ada = enter(player("Ada"), "Ada");
  const Entrant bo = enter(player("Bo"), "Bo");
  const Entrant cy = enter(player("Cy"), "Cy");
  start();
  EXPECT_TRUE(ada.ok<proto::Standings>(request::Withdraw{code()}).you->withdrawn);
  EXPECT_EQ(standings().finished, 4);
  EXPECT_EQ(line_of("Ada").missed, 4);
  EXPECT_EQ(line_of("Bo").finished, 2);
  EXPECT_FALSE(line_of("Ada").counted);
  EXPECT_EQ(points(), (Points{{"Ada", 0}, {"Bo", 0}, {"Cy", 0}}));
  EXPECT_EQ(guest().ok<proto::Profile>(request::Profile{"Ada"}).player.rating, 1500);
  EXPECT_EQ(ada.pairing(), std::nullopt);
}

TEST_F(RoundRobin, SurvivesACrashAndWaitsForItsPlayersToReturn) {
  plan.first_move = 5s;
  Entrant ada = enter("Ada");
  Entrant bo = enter("Bo");
  start();
  beat(ada, bo);
  const auto second_game = ada.pairing();
  crash_and_restart();
  wait(50s);
  ada = returned(ada);
  bo = returned(bo);
  EXPECT_EQ(ada.latest<proto::Paired>(), second_game);
  beat(ada, bo);
  crash_and_restart();
  EXPECT_EQ(points(), (Points{{"Ada", 2}, {"Bo", 0}}));
}

TEST_F(RoundRobin, AResultThatCannotBeStoredIsNotCounted) {
  Entrant ada = enter("Ada");
  Entrant bo = enter("Bo");
  start();
  open_game(ada, bo);
  disk.writes_fail = true;
  EXPECT_EQ(bo.refusal(request::Resign{}), ErrorCode::unavailable);
  EXPECT_EQ(guest().refusal(request::Enter{"T4N8WD"}), ErrorCode::no_such_tournament);
  EXPECT_EQ(standings().finished, 0);
  disk.writes_fail = false;
  wait(2s);
  bo.ok(request::Resign{});
  EXPECT_EQ(standings().finished, 1);
}

TEST_F(RoundRobin, NamesDifferAndTheDrawIsClosedOnceItStarts) {
  const Entrant alice = enter("Alice");
  EXPECT_EQ(guest().refusal(request::Enter{code(), "AIice"}), ErrorCode::name_taken);
  EXPECT_EQ(guest().refusal(start_request()), ErrorCode::not_allowed);
  EXPECT_EQ(guest().ok<proto::Entered>(request::Enter{code()}).name, "Player 2");
  enter("Gone").ok<proto::Standings>(request::Withdraw{code()});
  EXPECT_THAT(std::get<proto::Error>(guest().ask(request::Enter{code(), "Gone"})).message,
              testing::StartsWith("Gone has withdrawn"));
  EXPECT_EQ(guest().refusal(request::Start{code(), *alice.entry.token}), ErrorCode::bad_token);
  EXPECT_EQ(start().entrants, 2);
  EXPECT_EQ(guest().refusal(request::Enter{code(), "Late"}), ErrorCode::not_allowed);
}

TEST_F(RoundRobin, StoppingClosesTheGamesThatAreRunning) {
  Entrant ada = enter("Ada");
  Entrant bo = enter("Bo");
  start();
  open_game(ada, bo);
  const auto final = stop();
  EXPECT_EQ(final.status, TournamentStatus::over);
  EXPECT_EQ(final.finished, 0);
  EXPECT_TRUE(ada.latest<proto::Closed>());
}

TEST_F(Arena, WaitsALittleForAnotherOpponentAndTakesLateEntries) {
  Entrant ada = enter("Ada");
  Entrant bo = enter("Bo");
  const Entrant cy = enter("Cy");
  const Entrant di = enter("Di");
  start();
  beat(ada, bo);
  EXPECT_EQ(ada.pairing(), std::nullopt);
  wait(15s);
  EXPECT_EQ(ada.pairing()->seat, Seat::o);
  beat(ada, bo);
  EXPECT_TRUE(enter("Late").pairing());
}

TEST_F(Arena, CountsTheGamesThatAreUnderWayWhenItsTimeIsUp) {
  plan.minutes = 1;
  Entrant ada = enter("Ada");
  Entrant bo = enter("Bo");
  start();
  wait(20s);
  open_game(ada, bo);
  wait(45s);
  EXPECT_EQ(standings().ends_in, 0s);
  ada.ok(request::Resign{});
  EXPECT_EQ(standings().status, TournamentStatus::over);
  EXPECT_EQ(points(), (Points{{"Ada", 0}, {"Bo", 1}}));
}

TEST_F(Arena, AnAbsenteeGivesAwayOnePointAndIsPausedUntilTheyEnterAgain) {
  Entrant ada = enter("Ada");
  Entrant bo = enter("Bo");
  start();
  bo.go_to_game();
  for (int round = 0; round < 4; ++round) wait(30s);
  EXPECT_EQ(points(), (Points{{"Ada", 0}, {"Bo", 1}}));
  EXPECT_TRUE(ada.latest<proto::Standings>()->you->withdrawn);
  EXPECT_TRUE(ada.pairing());
}

TEST_F(Arena, EventsComeOnceASecondAndHoldTheTopAndYou) {
  std::vector<Entrant> entrants;
  entrants.reserve(60);
  for (int k = 0; k < 60; ++k) entrants.push_back(enter("Entrant " + std::to_string(k + 200)));
  Entrant& last = entrants.back();
  start();
  EXPECT_EQ(last.latest<proto::Standings>(), std::nullopt);
  wait(1s);
  const auto event = last.latest<proto::Standings>().value();
  EXPECT_THAT(event.players, SizeIs(50));
  EXPECT_THAT(event.playing, SizeIs(20));
  EXPECT_EQ(event.you->name, "Entrant 259");
  EXPECT_THAT(standings().players, SizeIs(60));
  wait(5s);
  EXPECT_THAT(last.news(), ElementsAre());
}

TEST_F(Arena, AProjectorSeesTheBoardsMove) {
  plan.settings.shape = {2, 3, 3};
  Entrant ada = enter("Ada");
  Entrant bo = enter("Bo");
  start();
  Entrant projector{guest()};
  projector.ok<proto::Standings>(request::Follow{code(), true});
  wait(1s);
  open_game(ada, bo);
  wait(1s);
  EXPECT_THAT(projector.latest<proto::Standings>()->playing.at(0).board, ElementsAre("***", "XO*"));
}

}  // namespace
}  // namespace connectn::test
