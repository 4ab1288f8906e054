#include "client/ladder/alert_watch.hpp"
#include "client/tui/pages/games_page.hpp"
#include "proto/text/wording.hpp"
#include "tests/client/support/screen_fixture.hpp"

namespace connectn::client::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

const Settings slow_game{.rules = {.days = 3}};
const proto::Profile adas_profile{{"Ada", 1500, true}};

/// Ada's row for a slow game against Bo.
proto::ListedRoom row_after(const std::vector<int>& moves, const std::string& code = room_code) {
  proto::RoomView view = ada_and_bo();
  view.code = code;
  return proto::make_own_room(game_after(moves, slow_game), view, Seat::x, {});
}

proto::ListedRoom challenge_from_cy() {
  return {.room = "CCCCCC",
          .players = {proto::Player{.name = "Cy", .registered = true, .rating = 1600}},
          .seat = Seat::o,
          .due_in = std::chrono::days(7),
          .opponent = "Ada",
          .challenge = true};
}

proto::State with_ada_registered(proto::State state) {
  state.players.x->registered = true;
  return state;
}

proto::RoomUpdate update_of(const proto::ListedRoom& room) { return {room.room, *room.seat, room}; }

class Ladder : public ScreenFixture {
 protected:
  void save_key() {
    ASSERT_TRUE(credentials.keys().save(
        {.server = example_server, .name = "Ada", .key = ada_token, .server_id = example_id}));
  }

  void save_seat(SavedSeat seat) { ASSERT_TRUE(seats.add(std::move(seat)).save()); }

  /// Greets the latest connection, and accepts Ada's key.
  void log_in() {
    stack.update();
    peer().send(welcome());
    peer().reply(adas_profile);
  }

  /// Opens the menu as Ada, and returns the connection that has her alerts.
  FakePeer& open_menu_with(std::vector<proto::ListedRoom> rooms) {
    save_key();
    stack.open(OpenMenu{});
    log_in();
    EXPECT_EQ(peer().last_request(), proto::Request(request::Alerts{.with_list = true}));
    peer().reply(proto::Alerts{std::move(rooms)});
    return peer();
  }

  /// Answers the two requests of a `GameList`.
  void answer_list(const proto::Rooms& mine, const proto::Games& finished) {
    log_in();
    peer().send_bytes(proto::encode_message(mine, peer().heard.end()[-2].id));
    peer().reply(finished);
  }
};

TEST_F(Ladder, AUserWithNoKeyAndNoSeatConnectsToNobody) {
  stack.open(OpenMenu{});
  type("n");
  scheduler.pass(1min);
  EXPECT_THAT(screen(), HasSubstr("No move and no challenge waits"));
  EXPECT_THAT(network.peers, IsEmpty());
}

TEST_F(Ladder, TheMenuAndTheTitleCountWhatWaitsAndOneKeyOpensIt) {
  const FakePeer& alerts = open_menu_with({row_after({3})});
  EXPECT_THAT(screen(), AllOf(HasSubstr("Any board, any N, anywhere"), HasSubstr("Phone")));
  EXPECT_EQ(stack.title(), "");
  alerts.send(update_of(row_after({3, 3})));
  alerts.send(update_of(challenge_from_cy()));
  EXPECT_THAT(screen(), HasSubstr("1 move and 1 challenge wait for you."));
  EXPECT_EQ(stack.title(), "(2) Connect-N");
  type("n");
  log_in();
  EXPECT_EQ(peer().last_request(), proto::Request(request::Resume{room_code}));
}

TEST_F(Ladder, AChallengeIsNeverAcceptedUnasked) {
  open_menu_with({challenge_from_cy()});
  type("n");
  EXPECT_THAT(screen(),
              AllOf(HasSubstr("Cy (1600) challenges you"), HasSubstr("expires in 7 days")));
  EXPECT_THAT(network.peers, SizeIs(1));
  open("Turn it down, and block");
  log_in();
  peer().reply(proto::Rooms{{challenge_from_cy()}});
  EXPECT_EQ(peer().last_request(), proto::Request(request::Reject{"CCCCCC", true}));
  peer().reply(proto::Rejected{"CCCCCC"});
  EXPECT_THAT(screen(), HasSubstr("You have turned down Cy's challenge."));
}

TEST_F(Ladder, AfterAMoveInASlowGameOneKeyLeadsToTheNext) {
  open_menu_with({row_after({}), row_after({}, "AAAAAA")});
  type("n");
  log_in();
  admit(with_ada_registered(state_after({}, slow_game)));
  type("4\nn");
  EXPECT_THAT(screen(), HasSubstr("The server has yet to answer."));
  peer().reply(with_ada_registered(state_after({3}, slow_game)));
  EXPECT_THAT(screen(), HasSubstr("1 other game waits"));
  type("n");
  log_in();
  EXPECT_EQ(peer().last_request(), proto::Request(request::Resume{"AAAAAA"}));
}

TEST_F(Ladder, MyGamesChangesByEventAndIsFetchedOnlyAfterAnEnding) {
  FakePeer& alerts = open_menu_with({row_after({3})});
  type("g");
  answer_list({{row_after({3})}}, {});
  for (Millis passed{}; passed < 2 * GamesPage::refresh_every; passed += 5s) {
    EXPECT_THAT(screen(), HasSubstr("their turn"));
    scheduler.pass(5s);
    alerts.answer_ping();
  }
  alerts.send(update_of(row_after({3, 3})));
  EXPECT_THAT(screen(), AllOf(HasSubstr("your turn"), Not(HasSubstr("their turn"))));
  EXPECT_THAT(network.peers, SizeIs(2));

  alerts.send(update_of(row_after(quick_win)));
  proto::RoomView room = ada_and_bo();
  room.occupants.x->rating = 1500;
  answer_list({}, {{proto::listed_game(proto::make_record(game_after(quick_win), room), false)}});
  EXPECT_THAT(screen(), AllOf(ContainsRegex("won +Bo"), Not(HasSubstr("your turn"))));
}

TEST_F(Ladder, ADeadServerLeavesTheMenuAloneAndIsTriedAgain) {
  save_key();
  stack.open(OpenMenu{});
  const std::string before = screen();
  peer().fail(ConnectionFailure::Cause::refused);
  EXPECT_EQ(screen(), before);
  scheduler.pass(1s);
  log_in();
  peer().reply(proto::Alerts{{row_after({3})}});
  peer().fail(ConnectionFailure::Cause::closed);
  EXPECT_EQ(screen(), before);
  scheduler.pass(ServerLink::first_retry);
  log_in();
  peer().reply(proto::Alerts{{row_after({3, 3})}});
  EXPECT_THAT(screen(), HasSubstr("1 move waits for you."));
}

TEST_F(Ladder, ATokenGoesOnlyToItsOwnServerAndNeverFromAnEncryptedWayToAPlainOne) {
  const proto::Server plain{.host = "example.org", .plain_tcp = true};
  const std::string others_token(32, 'b');
  save_seat({.invite = {plain, room_code}, .token = ada_token, .server_id = example_id});
  save_seat({.invite = {plain, "BBBBBB"}, .token = others_token, .server_id = others_token});
  save_seat({.invite = {plain, "EEEEEE"},
             .token = std::string(32, 'e'),
             .server_id = example_id,
             .encrypted = true});
  const AlertWatch watch(services, "");
  EXPECT_THAT(std::get<request::Alerts>(peer().last_request()).tokens, ElementsAre(ada_token));
  EXPECT_THAT(network.peers, SizeIs(1));
}

TEST_F(Ladder, AGuestWhoseRoomsHaveAllClosedHangsUp) {
  save_seat({.invite = {example_server, room_code}, .token = ada_token, .server_id = example_id});
  AlertWatch watch(services, "");
  peer().send(welcome());
  peer().reply(proto::Alerts{});
  watch.read_saved_files();
  scheduler.pass(1min);
  EXPECT_THAT(network.peers, SizeIs(1));
  EXPECT_FALSE(peer().open);
}

TEST_F(Ladder, AServerWithoutALadderGetsNoChallenge) {
  save_key();
  stack.open(entry_that_sends({example_server, "Bo"}));
  proto::Welcome old = welcome();
  std::erase(old.features, "ladder");
  peer().send(old);
  peer().reply(adas_profile);
  stack.update();
  EXPECT_THAT(stack.exit_message().text, HasSubstr("too old"));
  EXPECT_THAT(peer().heard, SizeIs(1));
}

TEST_F(Ladder, TheFormAsksForANameOnlyForAChallengeAndQuittingKeepsIt) {
  open_menu_with({});
  open("Create a game");
  fill("Server", "example.org");
  EXPECT_THAT(screen(), Not(HasSubstr("Their name")));
  choose("Opponent", "challenge");
  submit();
  EXPECT_THAT(screen(), HasSubstr("Type the name of the player"));
  type("Bo\n");
  log_in();
  const auto create = std::get<request::Create>(peer().last_request());
  EXPECT_EQ(create.opponent, "Bo");
  EXPECT_EQ(create.bot, std::nullopt);

  proto::State waiting = with_ada_registered(waiting_state());
  waiting.opponent = "Bo";
  admit(waiting);
  peer().reply(proto::Rooms{{{.room = room_code, .due_in = 49h, .opponent = "Bo"}}});
  EXPECT_THAT(screen(), AllOf(HasSubstr("You have challenged Bo"),
                              HasSubstr("expires in 2 days 1 hour"), Not(HasSubstr("friend"))));
  type("q");
  EXPECT_THAT(screen(), HasSubstr("Your challenge to Bo stays open"));
  EXPECT_EQ(peer().last_request(), proto::Request(request::Mine{}));
}

TEST_F(Ladder, AChallengerIsToldOfTheOpponentsOwnChallenge) {
  save_key();
  stack.open(entry_that_sends({example_server, "Cy"}));
  log_in();
  proto::State waiting = with_ada_registered(waiting_state());
  waiting.opponent = "Cy";
  admit(waiting);
  peer().reply(proto::Rooms{{challenge_from_cy()}});
  EXPECT_THAT(screen(),
              AllOf(HasSubstr("Cy has already challenged you"), HasSubstr("example.org/CCCCCC")));
}

TEST_F(Ladder, AfterASlowGameAnAbsentOpponentIsChallenged) {
  save_key();
  stack.open(creating);
  log_in();
  proto::State over = with_ada_registered(state_after(quick_win, slow_game));
  over.players.o = {.name = "Bo's $x", .registered = true};
  admit(over);
  EXPECT_THAT(screen(), HasSubstr("press c to challenge"));
  type("c");
  EXPECT_THAT(screen(), AllOf(HasSubstr("Their name"), HasSubstr("Bo's $x")));
  const SessionView view{.state = over, .seat = Seat::x, .invite = {{example_server, room_code}}};
  EXPECT_THAT(challenge_for_rematch_text(view),
              testing::EndsWith(R"(connectn create example.org --with 'Bo'\''s $x' --days 3)"));
}

TEST(RatedResult, SaysWhyItDoesNotCount) {
  Game game = game_after({3}, {.rules = {.rated = true}});
  ASSERT_TRUE(game.resign(Seat::o, {}));
  proto::Record record = proto::make_record(game, ada_and_bo());
  EXPECT_THAT(proto::ratings_text(record), HasSubstr("not rated"));
  EXPECT_THAT(proto::ratings_text(proto::make_state(game, ada_and_bo(), {})),
              HasSubstr("not rated"));
  record.result->is_void = true;
  EXPECT_EQ(proto::headline(*record.result, record.players), "Void game.");
}

TEST_F(Ladder, EndAndHomeGoToTheLastAndFirstOnTheLeaderboard) {
  stack.open(ShowLeaderboard{example_server});
  peer().send(welcome());
  peer().reply(proto::Leaderboard{{{"Ada", 1712}, {"Bo", 1600}, {"Cy", 1500}}});
  press(Key::Kind::end);
  EXPECT_THAT(screen(), ContainsRegex("▸ +3 Cy"));
  press(Key::Kind::home);
  EXPECT_THAT(screen(), ContainsRegex("▸ +1 Ada"));
}

TEST_F(Ladder, ATopicOnLoopbackComesWithAWarning) {
  save_key();
  stack.open(SetUpPhone{example_server, true});
  peer().send(welcome({}, "notify"));
  peer().reply(adas_profile);
  peer().reply(proto::Notify{"http://127.0.0.1:2586/connectn-" + ada_token});
  EXPECT_THAT(screen(), AllOf(HasSubstr("no phone can reach"), HasSubstr("messages:")));
}

TEST_F(Ladder, TheLeaderboardLeadsToPastSeasonsAndToAChallenge) {
  open_menu_with({});
  stack.open(ShowLeaderboard{example_server});
  log_in();
  peer().reply(proto::Leaderboard{.seasons = {"Spring"}});
  press(Key::Kind::left);
  log_in();
  EXPECT_EQ(peer().last_request(), proto::Request(request::Leaderboard{"Spring"}));
  peer().reply(proto::Leaderboard{{{"Bo", 1712}}, "Spring", {"Spring"}});
  EXPECT_THAT(screen(), HasSubstr("Season Spring"));
  type("c\n");
  log_in();
  const auto create = std::get<request::Create>(peer().last_request());
  EXPECT_EQ(create.opponent, "Bo");
  EXPECT_EQ(create.settings.rules, (Rules{.rated = true, .days = 3}));
}

TEST_F(Ladder, ThePhonesPageShowsTheTopicBesideItsQrCode) {
  open_menu_with({});
  open("Phone");
  submit();
  peer().send(welcome({}, "notify"));
  peer().reply(adas_profile);
  EXPECT_EQ(peer().last_request(), proto::Request(request::Notify{true}));
  peer().reply(proto::Notify{"https://ntfy.example.org/" + ada_token});
  EXPECT_THAT(screen(), AllOf(HasSubstr("https://ntfy.example.org/" + ada_token),
                              HasSubstr("test message"), HasSubstr("▄")));
}

}  // namespace
}  // namespace connectn::client::test
