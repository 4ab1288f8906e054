#include "client/plain/pages/plain_tournament.hpp"
#include "client/tournament/organizer.hpp"
#include "proto/json/codec.hpp"
#include "tests/client/support/screen_fixture.hpp"

namespace connectn::client::test {
namespace {

using proto::TournamentStatus;

const proto::Invite club_night{example_server, "T4N8WD"};

proto::Standings ada_ahead(TournamentStatus status = TournamentStatus::running) {
  const proto::Standing ada{.name = "Ada", .points = 1.5, .wins = 1, .draws = 1, .connected = true};
  return {.tournament = club_night.room,
          .plan = {.format = proto::TournamentFormat::arena,
                   .title = "Club night",
                   .settings = {.clock = TimeControl{3min, 2s}},
                   .minutes = 20},
          .status = status,
          .entrants = 2,
          .finished = 2,
          .players = {ada, {.rank = 2, .name = "Bo", .points = 0.5, .draws = 1, .losses = 1}},
          .you = ada};
}

proto::State tournament_state(const std::vector<int>& moves) {
  proto::State state = state_after(moves);
  state.in_tournament = true;
  return state;
}

class Tournaments : public ScreenFixture {
 protected:
  template <typename Request>
  const Request& last() {
    return std::get<Request>(peer().last_request());
  }

  /// Returns the token that the client has entered with.
  std::string accept_entry(const proto::Standings& standings = ada_ahead()) {
    peer().send(welcome());
    std::string token = last<request::Enter>().token.value();
    peer().reply(proto::Entered{club_night.room, token, "Ada"});
    peer().reply(standings);
    return token;
  }

  void pair(const std::string& room = room_code) {
    peer().send(proto::Paired{club_night.room, room, Seat::x});
  }

  void seat(const proto::State& state) {
    EXPECT_EQ(last<request::Resume>().room, state.room);
    peer().reply(proto::Joined{state.room, Seat::x});
    peer().send(state);
  }

  void start_first_game() {
    stack.open(entering);
    accept_entry();
    pair();
    stack.update();
    seat(tournament_state({}));
  }

  const VisitTournament entering{club_night, Entrant{"Ada"}};
};

TEST_F(Tournaments, APersonSeesTheResultThenTheStandingsThenTheNextGameOnOneConnection) {
  start_first_game();
  EXPECT_THAT(screen(), testing::AllOf(HasSubstr("Your turn"), Not(HasSubstr("abort"))));
  peer().send(tournament_state(quick_win));
  pair("M3N4P5");
  EXPECT_THAT(screen(), testing::AllOf(HasSubstr("Ada won!"), Not(HasSubstr("rematch"))));
  scheduler.pass(2s);
  EXPECT_THAT(screen(), HasSubstr("Ada won!"));
  scheduler.pass(1s);
  EXPECT_THAT(screen(), testing::ContainsRegex("Ada .you. +1.5 +1-1-0"));
  EXPECT_THAT(screen(), HasSubstr("Your next game begins in 3 s."));
  scheduler.pass(3s);
  stack.update();
  EXPECT_EQ(last<request::Resume>().room, "M3N4P5");
  EXPECT_EQ(network.peers.size(), 1);
}

TEST_F(Tournaments, AFormatThatIsNewerThanTheClientShowsItsStandingsAndIsPlayed) {
  stack.open(entering);
  accept_entry();
  proto::Standings standings = ada_ahead();
  standings.plan.title = "Swiss night";
  standings.plan.games = 3;
  std::string line = proto::encode_message(standings);
  constexpr std::string_view known = R"("arena")";
  peer().send_bytes(line.replace(line.find(known), known.size(), R"("swiss","rounds":5)"));
  EXPECT_THAT(screen(), testing::ContainsRegex("Ada .you. +1.5 +1-1-0"));
  EXPECT_THAT(screen(), testing::AllOf(HasSubstr("Swiss night"), HasSubstr("2 games played"),
                                       Not(HasSubstr("Round robin")), Not(HasSubstr("Arena"))));
  pair();
  stack.update();
  seat(tournament_state({}));
  type("4\n");
  EXPECT_EQ(moves_sent(), std::vector{3});
  EXPECT_EQ(network.peers.size(), 1);
}

TEST_F(Tournaments, AMoveThatWasLostWithTheLinkIsSentAgainAfterEnteringAgain) {
  start_first_game();
  type("4\n");
  peer().fail(ConnectionFailure::Cause::closed);
  scheduler.pass(1s);
  peer().send(welcome());
  peer().reply(proto::Entered{club_night.room, last<request::Enter>().token.value(), "Ada"});
  pair();
  const auto& resume = peer().heard[peer().heard.size() - 2];
  peer().send_bytes(proto::encode_message(proto::Joined{room_code, Seat::x}, resume.id));
  peer().send(tournament_state({}));
  EXPECT_EQ(moves_sent(), (std::vector{3, 3}));
  EXPECT_THAT(screen(), HasSubstr("Connected again."));
}

TEST_F(Tournaments, AReturnIsAnnouncedEvenIfAGameBeginsBeforeTheStandingsCome) {
  TournamentSession session(services, entering);
  const std::string token = accept_entry();
  peer().fail(ConnectionFailure::Cause::closed);
  scheduler.pass(1s);
  peer().send(welcome());
  peer().reply(proto::Entered{club_night.room, token, "Ada"});
  const auto follow = peer().heard.back();
  pair();
  const auto game = session.start_next_game();
  peer().send_bytes(proto::encode_message(ada_ahead(), follow.id));
  EXPECT_THAT(game->take_events(), testing::ElementsAre(testing::VariantWith<Notice>(
                                       testing::Field(&Notice::text, "Connected again."))));
}

TEST_F(Tournaments, AnEntryWhoseReplyWasLostIsSentAgainByTheNextRun) {
  std::optional<TournamentSession> session(std::in_place, services, entering);
  peer().send(welcome());
  const auto token = last<request::Enter>().token;
  session.emplace(services, entering);
  EXPECT_EQ(accept_entry(), token);

  const TournamentSession elsewhere(
      services, {{{.host = "elsewhere.example"}, club_night.room}, entering.entrant});
  session.reset();
  EXPECT_NE(accept_entry(), token);
}

TEST_F(Tournaments, ALostReplyToTheOrganizerMakesNoSecondTournament) {
  const OrganizeTournament wanted{example_server, request::Organize::example().plan};
  std::optional<OrganizeAttempt> attempt(std::in_place, services, wanted);
  peer().send(welcome());
  const std::string token = last<request::Organize>().token.value();
  peer().fail(ConnectionFailure::Cause::closed);
  EXPECT_THAT(attempt->answer()->error().message, HasSubstr("Run the same command again"));

  attempt.emplace(services, wanted);
  peer().send(welcome());
  EXPECT_EQ(last<request::Organize>().token, token);
  peer().reply(proto::Organized{club_night.room, token});
  EXPECT_EQ(organizer_store(seats).take_in_room(club_night, "").seat->seat().token, token);

  attempt.emplace(services, wanted);
  peer().send(welcome());
  EXPECT_NE(last<request::Organize>().token, token);
}

TEST_F(Tournaments, AnOlderServerIsRefused) {
  stack.open(entering);
  peer().send(proto::Welcome{});
  stack.update();
  EXPECT_THAT(stack.exit_message().text, HasSubstr("too old for this connectn"));
}

TEST_F(Tournaments, WithdrawingAsksFirstAndAnArenaTakesOneBack) {
  stack.open(entering);
  accept_entry();
  type("wy");
  EXPECT_EQ(last<request::Withdraw>().tournament, club_night.room);
  proto::Standings without = ada_ahead();
  without.you->withdrawn = true;
  peer().reply(without);
  EXPECT_THAT(screen(), HasSubstr("Press e to play on"));
  type("e");
  EXPECT_EQ(last<request::Enter>().name, "Ada");
}

TEST_F(Tournaments, WithdrawingDropsAPairingThatWasNotShownYet) {
  TournamentSession session(services, entering);
  accept_entry();
  pair();
  session.withdraw();
  peer().reply(ada_ahead());
  EXPECT_FALSE(session.has_next_game());
}

TEST_F(Tournaments, APausedEntrantComesBackWithOneKey) {
  proto::Standings standings = ada_ahead();
  standings.plan = {.title = "CS 101", .settings = standings.plan.settings, .games = 2};
  standings.you->paused = true;
  standings.forfeit_in = 30s;
  stack.open(entering);
  accept_entry(standings);
  EXPECT_THAT(screen(), testing::AllOf(HasSubstr("You are paused"), HasSubstr("have 30 s to")));
  type("e");
  EXPECT_EQ(last<request::Enter>().name, "Ada");
}

TEST_F(Tournaments, WhoeverHasAllTheirResultsIsPromisedNoGameEvenIfSomeAreNotCounted) {
  proto::Standings standings = ada_ahead();
  standings.plan = {.title = "CS 101", .settings = standings.plan.settings, .games = 2};
  standings.entrants = 3;
  standings.you->finished = 4;
  stack.open(entering);
  accept_entry(standings);
  EXPECT_THAT(screen(), HasSubstr("You have played all your games."));
}

TEST_F(Tournaments, ARemovedEntrantIsToldSoAndOfferedNoWayBack) {
  proto::Standings standings = ada_ahead();
  standings.you->withdrawn = standings.you->removed = true;
  stack.open(entering);
  accept_entry(standings);
  EXPECT_THAT(screen(), testing::AllOf(HasSubstr("The organizer has removed your entry."),
                                       Not(HasSubstr("enter again"))));
}

TEST_F(Tournaments, AnArenaWhoseTimeIsUpPromisesNoGame) {
  proto::Standings standings = ada_ahead();
  standings.ends_in = 0s;
  stack.open(entering);
  accept_entry(standings);
  EXPECT_THAT(screen(), testing::AllOf(HasSubstr("The last games are finishing."),
                                       Not(HasSubstr("next game")), Not(HasSubstr("T4N8WD"))));
}

TEST_F(Tournaments, ANameIsMendedBeforeTheStartAndATakenOneLosesNothing) {
  stack.open(entering);
  const std::string token = accept_entry(ada_ahead(TournamentStatus::waiting));
  type("nm\n");
  EXPECT_EQ(last<request::Enter>(), (request::Enter{club_night.room, "Adam", token}));
  peer().reply(proto::Error{proto::ErrorCode::name_taken, "Adam has entered already."});
  EXPECT_THAT(screen(), HasSubstr("Adam has entered already."));
  type("n L\n");
  peer().reply(proto::Entered{club_night.room, token, "Ada L"});
  peer().fail(ConnectionFailure::Cause::closed);
  scheduler.pass(1s);
  EXPECT_EQ(last<request::Enter>().name, "Ada L");
}

TEST_F(Tournaments, ReconnectingDoesNotEndABreak) {
  proto::Standings standings = ada_ahead();
  standings.you->withdrawn = true;
  stack.open(entering);
  accept_entry(standings);
  peer().fail(ConnectionFailure::Cause::closed);
  scheduler.pass(1s);
  peer().send(welcome());
  EXPECT_TRUE(last<request::Enter>().automatic);
  peer().reply(proto::Entered{club_night.room, ada_token, "Ada"});
  peer().reply(standings);
  type("e");
  EXPECT_FALSE(last<request::Enter>().automatic);
}

TEST_F(Tournaments, ASpectatorIsBackAtTheStandingsAfterAGameThatTheyChose) {
  proto::Standings standings = ada_ahead();
  standings.you.reset();
  standings.playing = {
      {.room = room_code, .status = Status::playing, .players = state_after({}).players}};
  stack.open(VisitTournament{club_night});
  peer().send(welcome());
  peer().reply(standings);
  type("\n");
  admit(tournament_state(quick_win), std::nullopt);
  EXPECT_THAT(screen(), HasSubstr("Ada won!"));
  scheduler.pass(3s);
  EXPECT_THAT(screen(), HasSubstr("plays Bo"));
}

TEST_F(Tournaments, QuittingAGameSaysHowToReturn) {
  start_first_game();
  type("qy");
  ASSERT_TRUE(stack.is_empty());
  EXPECT_THAT(stack.exit_message().text, HasSubstr("connectn tournament enter example.org/T4N8WD"));
}

TEST_F(Tournaments, PlainModePausesOnTheResultAndOnTheStandings) {
  FakeConsole console;
  console.is_terminal = true;
  PlainTournament tournament(services, entering, console, false);
  const auto after = [&](Millis time) {
    scheduler.pass(time);
    tournament.step();
    return std::exchange(console.output, "");
  };
  accept_entry();
  pair();
  after(0s);
  seat(tournament_state(quick_win));
  pair("M3N4P5");
  EXPECT_THAT(after(0s), testing::EndsWith("Ada won!\n"));
  EXPECT_THAT(after(3s), testing::ContainsRegex("2 +Bo +0.5 +0 +1 +1 +0 +away"));
  after(3s);
  EXPECT_EQ(last<request::Resume>().room, "M3N4P5");
}

TEST_F(Tournaments, PlainModeDoesNotRepeatADefaultTitle) {
  proto::Standings standings = ada_ahead();
  for (const auto& [title, start] : {std::pair{"Arena", "Arena of 20 minutes."},
                                     std::pair{"Club night", "Club night. Arena of 20 minutes."}}) {
    FakeConsole console;
    PlainTournament tournament(services, entering, console, false);
    standings.plan.title = title;
    accept_entry(standings);
    tournament.step();
    EXPECT_THAT(console.output, testing::StartsWith(start));
  }
}

TEST(TournamentInvites, AreReadFromALinkOrAPastedCommand) {
  constexpr auto tournament = proto::InviteTo::tournament;
  for (const char* text : {"example.org/t4n8wd", "example.org/t/T4N8WD", "T4N8WD",
                           "Run connectn tournament enter example.org/T4N8WD --name Bo"}) {
    EXPECT_EQ(proto::parse_invite(text, "example.org", tournament), club_night) << text;
  }
  EXPECT_EQ(proto::parse_invite("<https://example.org/c4/t/T4N8WD>", "", tournament)->text(),
            "https://example.org/c4/T4N8WD");
  EXPECT_EQ(proto::parse_invite("http://t/K7M2QX")->server.host, "t");
}

TEST_F(Tournaments, AnEntrantWhoReturnsByItselfLeavesTheEntryToAnotherDevice) {
  start_first_game();
  EXPECT_FALSE(last<request::Resume>().automatic);
  const auto reconnect = [&] {
    peer().fail(ConnectionFailure::Cause::closed);
    scheduler.pass(1s);
    EXPECT_TRUE(last<request::Enter>().automatic);
  };
  reconnect();
  peer().reply(proto::Entered{club_night.room, ada_token, "Ada"});
  EXPECT_TRUE(std::get<request::Resume>(*peer().heard.at(1).request).automatic);
  reconnect();
  peer().reply(proto::Error{proto::ErrorCode::seat_in_use});
  stack.update();
  EXPECT_THAT(stack.exit_message().text, HasSubstr("taken up somewhere else"));
}

TEST_F(Tournaments, AChatLineThatTheStandingsCutOffDoesNothingThere) {
  start_first_game();
  peer().send(tournament_state(quick_win));
  type("tgood game, ");
  pair("M3N4P5");
  scheduler.pass(2900ms);
  type("i");
  scheduler.pass(200ms);
  EXPECT_THAT(screen(), HasSubstr("Points"));
  const std::size_t asked = peer().heard.size();
  type("q");
  EXPECT_THAT(screen(), HasSubstr("Points"));
  type(" why");
  EXPECT_EQ(peer().heard.size(), asked);
}

TEST_F(Tournaments, AGameHandsOverTheEntry) {
  start_first_game();
  const std::string token = last<request::Resume>().token.value();
  type("o");
  EXPECT_EQ(read_handover_text(last<request::Handover>().text),
            (Belongings{.entries = {{club_night.room, token, {}, "Ada"}}}));
}

}  // namespace
}  // namespace connectn::client::test
