#include "tests/server/support/tournament_rig.hpp"

namespace connectn::test {
namespace {

class TournamentLimits : public TournamentRig {
 protected:
  std::optional<ErrorCode> refusal_of(const proto::TournamentPlan& wanted) {
    return guest().refusal(request::Organize{wanted});
  }
};

TEST_F(TournamentLimits, APlanThatCannotWorkIsRefused) {
  const auto clock = plan.settings.clock;
  EXPECT_EQ(refusal_of({}), ErrorCode::bad_request);
  EXPECT_EQ(refusal_of({.settings = plan.settings, .minutes = 5}), ErrorCode::bad_request);
  EXPECT_EQ(refusal_of({.settings = {.clock = clock, .rules = {.opening = {3}}}}),
            ErrorCode::bad_request);
  EXPECT_EQ(
      refusal_of({.settings = {.clock = clock, .rules = {.swap = true}}, .random_opening = 2}),
      ErrorCode::bad_request);
  EXPECT_EQ(
      refusal_of({.settings = {.clock = clock, .rules = {.rated = true}}, .random_opening = 2}),
      ErrorCode::not_allowed);
}

TEST_F(TournamentLimits, AnUnknownFormatIsRefusedWithTheKnownOnes) {
  for (const std::string format : {"swiss", "other"}) {
    Guest organizer = guest();
    organizer.wire->to_server +=
        R"({"type":"organize","clock":{"seconds":60},"format":")" + format + "\"}\n";
    EXPECT_THAT(organizer.news(),
                testing::ElementsAre(
                    proto::Error{ErrorCode::bad_request,
                                 R"(The field "format" must be one of "round-robin", "arena".)"}));
  }
}

TEST_F(TournamentLimits, TheLengthOfAnotherFormatIsRefusedByName) {
  plan.format = proto::TournamentFormat::arena;
  plan.games = 2;
  EXPECT_EQ(guest().ok<proto::Error>(request::Organize{plan}).message,
            R"(The format "arena" takes "minutes", and not "games".)");
}

TEST_F(TournamentLimits, AnOptionThatOnlyARoomOffersIsRefusedByName) {
  plan.settings.rules.opening = {3};
  EXPECT_EQ(guest().ok<proto::Error>(request::Organize{plan}).message,
            R"(A tournament takes no "opening".)");
  EXPECT_EQ(guest().ok<proto::Error>(request::Match{.settings = {.rules = {.days = 3}}}).message,
            R"(A match takes no "days". Create a public room instead.)");
}

TEST_F(TournamentLimits, ALostReplyMakesNoSecondTournament) {
  const std::string first = code();
  EXPECT_EQ(guest().ok<proto::Organized>(request::Organize{plan, organized->token}).tournament,
            first);
}

TEST_F(TournamentLimits, AFinishedTournamentCountsAgainstNoLimitAndStays) {
  limits.max_tournaments_per_address = 1;
  const std::string first = code();
  EXPECT_EQ(refusal_of(plan), ErrorCode::server_full);
  guest().ok<proto::Standings>(request::Stop{first, organized->token});
  EXPECT_EQ(refusal_of(plan), std::nullopt);
  EXPECT_EQ(standings().status, proto::TournamentStatus::over);
}

TEST_F(TournamentLimits, WhoWithdrawsBeforeAnyGameFreesTheirPlace) {
  limits.round_robin_entrants = 1;
  Entrant ada = enter("Ada");
  EXPECT_EQ(guest().refusal(request::Enter{code(), "Bo"}), ErrorCode::server_full);
  ada.ok<proto::Standings>(request::Withdraw{code()});
  EXPECT_EQ(guest().refusal(request::Enter{code(), "Bo"}), std::nullopt);
}

TEST_F(TournamentLimits, ItsGamesKeepNoFriendsFromPlaying) {
  limits.max_rooms = limits.max_rooms_per_address = 1;
  for (const char* name : {"Ada", "Bo", "Cy", "Di"}) enter(name);
  EXPECT_EQ(start().playing.size(), 2U);
  EXPECT_EQ(guest().refusal(request::Create{}), std::nullopt);
}

TEST_F(TournamentLimits, AFollowerMayBeSilentAndKeepsItInMemory) {
  Entrant ada = enter("Ada");
  wait(8 * 24h);
  EXPECT_EQ(ada.refusal(ada.entry), std::nullopt);
  ada.hang_up();
  wait(7 * 24h);
  EXPECT_EQ(server().service().world().tournaments().size(), 0);
  enter("Bo");
  EXPECT_EQ(start().entrants, 2);
}

TEST_F(TournamentLimits, ItsCodeIsEnoughOnAServerWithAPassword) {
  limits.password = "secret";
  EXPECT_EQ(refusal_of(plan), ErrorCode::password_needed);
  Guest organizer = guest();
  organizer.ok<proto::Admitted>(request::Login{.password = "secret"});
  organized = organizer.ok<proto::Organized>(request::Organize{plan});
  EXPECT_EQ(enter("Ada").refusal(request::Games{.tournament = code()}), std::nullopt);
}

TEST_F(TournamentLimits, AResetKeyVoidsAnEntrysTokenAndTheNewKeyFindsTheEntry) {
  Entrant ada = enter(player("Ada"), "Ada");
  const std::string key = order({server::AdminCommand::Kind::reset_key, "@Ada"}).key;
  EXPECT_TRUE(ada.latest<proto::Bye>());
  EXPECT_EQ(guest().refusal(ada.entry), ErrorCode::name_taken);
  Guest again = guest();
  again.ok<proto::Profile>(request::Login{key});
  enter(again, "Ada");
  EXPECT_EQ(standings().entrants, 1);
}

TEST_F(TournamentLimits, AGuestCannotEnterUnderARegisteredName) {
  Guest alice = player("Alice");
  for (const char* name : {"Alice", "alice", "AIice"}) {
    EXPECT_EQ(guest().refusal(request::Enter{code(), name}), ErrorCode::name_taken) << name;
  }
  EXPECT_EQ(alice.ok<proto::Entered>(request::Enter{code()}).name, "Alice");
}

TEST_F(TournamentLimits, AGuestKeepsAnEntryWhoseNameIsRegisteredLater) {
  const Entrant guest_ada = enter("Ada");
  player("Ada");
  EXPECT_EQ(guest().refusal(guest_ada.entry), std::nullopt);
}

TEST_F(TournamentLimits, SettingTheWallClockBackGivesAnArenaNoMoreTime) {
  plan.format = proto::TournamentFormat::arena;
  plan.minutes = 60;
  start();
  for (int minute = 0; minute < 40; ++minute) wait(1min);
  system.wall_clock_error = -2h;
  crash_and_restart();
  EXPECT_EQ(standings().ends_in, 20min);
  wait(1min);
  system.advance(5min);
  crash_and_restart();
  EXPECT_EQ(standings().ends_in, 14min);
}

TEST_F(TournamentLimits, AGameThatTheHostClosesIsPlayedAgain) {
  Entrant ada = enter("Ada");
  const Entrant bo = enter("Bo");
  const std::string room = start().playing.at(0).room;
  EXPECT_TRUE(order({server::AdminCommand::Kind::close, room}).ok);
  EXPECT_NE(ada.pairing()->room, room);
  EXPECT_TRUE(order({server::AdminCommand::Kind::close, code()}).ok);
  wait(1s);
  EXPECT_EQ(ada.latest<proto::Standings>()->status, proto::TournamentStatus::over);
  EXPECT_EQ(disk.tournaments().size(), 1);
}

}  // namespace
}  // namespace connectn::test
