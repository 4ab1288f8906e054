#include "tests/server/support/ladder_rig.hpp"

namespace connectn::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Alerts : public LadderRig {
 protected:
  /// Ada has moved in a slow game, and both players have gone.
  std::string slow_game_at_bos_turn() {
    std::string room = challenge("Ada", "Bo");
    visit("Bo", request::Join{room}).hang_up();
    move_in(room, "Ada");
    return room;
  }

  Guest visit(const std::string& name, const proto::Request& way_in) {
    Guest connection = player(name);
    connection.ok<proto::Joined>(way_in);
    return connection;
  }

  void move_in(const std::string& room, const std::string& name) {
    Guest mover = visit(name, request::Resume{room});
    mover.ok(request::Move{3});
    mover.hang_up();
  }
};

TEST_F(Alerts, TellOfAChallengeATurnADeadlineAndTheEnd) {
  Guest bo = listener("Bo");
  turn_phone_on("Bo");
  slow_game_at_bos_turn();
  wait(18h);
  wait(6h);
  EXPECT_THAT(alerts_of(bo),
              ElementsAre("Ada challenges you: 6x7, 4 in a row, 1 day a move, rated.",
                          "It is your turn against Ada. Your move is due within 1 day.",
                          "Move within 6 hours, or you lose your game against Ada.",
                          "You lost to Ada. Bo ran out of time."));
  EXPECT_THAT(pushes(), ElementsAre("Challenge from Ada", "Your turn against Ada",
                                    "Time is running out against Ada", "You lost to Ada"));
}

TEST_F(Alerts, ARestartRepeatsNothingAndLosesNoReminder) {
  turn_phone_on("Bo");
  slow_game_at_bos_turn();
  wait(17h);
  wait(59min);
  crash_and_restart();
  EXPECT_THAT(pushes(), IsEmpty());
  wait(2min);
  EXPECT_THAT(pushes(), ElementsAre("Time is running out against Ada"));
  crash_and_restart();
  wait(2h);
  EXPECT_THAT(pushes(), IsEmpty());
}

TEST_F(Alerts, NothingIsAnnouncedOfAMoveThatCouldNotBeStored) {
  turn_phone_on("Ada");
  Guest bo = visit("Bo", request::Resume{slow_game_at_bos_turn()});
  Guest ada = listener("Ada", true);
  pushes();
  disk.writes_fail = true;
  EXPECT_EQ(bo.refusal(request::Move{3}), ErrorCode::unavailable);
  EXPECT_THAT(ada.news(), IsEmpty());
  EXPECT_THAT(pushes(), IsEmpty());
  disk.writes_fail = false;
  wait(2s);
  bo.ok(request::Move{3});
  EXPECT_THAT(kinds_of(ada.news()), ElementsAre("room_update", "alert"));
  EXPECT_THAT(pushes(), ElementsAre("Your turn against Bo"));
}

TEST_F(Alerts, APhoneStaysQuietWhileItsPlayerIsLookingAtTheGame) {
  turn_phone_on("Ada");
  const std::string room = slow_game_at_bos_turn();
  Guest ada = visit("Ada", request::Resume{room});
  ada.ok<proto::Alerts>(request::Alerts{.with_list = true});
  Guest other_window = listener("Ada");
  pushes();
  move_in(room, "Bo");
  EXPECT_THAT(pushes(), IsEmpty());
  EXPECT_THAT(kinds_of(ada.news()), testing::Each("state"));
  EXPECT_THAT(alerts_of(other_window), ElementsAre(HasSubstr("your turn")));

  ada.ok(request::Move{3});
  ada.ok<proto::Pong>(request::Ping{.away = true});
  move_in(room, "Bo");
  EXPECT_THAT(pushes(), ElementsAre("Your turn against Bo"));
  ada.ok<proto::Pong>(request::Ping{.away = false});
  wait(18h);
  EXPECT_THAT(pushes(), ElementsAre("Time is running out against Bo"));
}

TEST_F(Alerts, APhoneThatFellAsleepInItsSeatIsNotifiedOnceItIsMissed) {
  turn_phone_on("Ada");
  const std::string room = slow_game_at_bos_turn();
  Guest asleep = visit("Ada", request::Resume{room});
  asleep.ok<proto::Pong>(request::Ping{.within = 30s});
  pushes();
  move_in(room, "Bo");
  EXPECT_THAT(pushes(), IsEmpty());
  wait(31s);
  EXPECT_THAT(pushes(), ElementsAre("Your turn against Bo"));
  visit("Ada", request::Resume{room}).hang_up();
  EXPECT_THAT(pushes(), IsEmpty());
}

TEST_F(Alerts, TwoWhoPlayAsFastAsTheyCanDoNotFloodTheQueues) {
  turn_phone_on("Ada");
  Pair pair = rated_game("Ada", "Bo");
  pair.x.ok<proto::Pong>(request::Ping{.away = true});
  for (int played = 0; played < 40; ++played) {
    pair.play({3, 3});
    pair.o.ok(request::Resign{});
    pair.o.ok(request::Offer{OfferKind::rematch});
    pair.x.ok(request::Accept{OfferKind::rematch});
  }
  const std::vector<server::Notification> sent = server().take_notifications();
  EXPECT_EQ(std::ranges::count(sent, 0U, &server::Notification::index), 30);
  EXPECT_EQ(std::ranges::count(sent, 1U, &server::Notification::index), 30);
  challenge("Cy", "Ada");
  EXPECT_THAT(pushes(), ElementsAre("Challenge from Cy"));
}

TEST_F(Alerts, AGuestFollowsSeatsByTheirTokens) {
  Pair pair = game();
  Guest waiter = guest();
  EXPECT_EQ(waiter.refusal(request::Alerts{}), ErrorCode::not_allowed);
  const std::string token = *pair.o.joined.token;
  const auto listed =
      waiter.ok<proto::Alerts>(request::Alerts{{token, token, std::string(32, 'f')}, true});
  ASSERT_EQ(listed.rooms.size(), 1);
  EXPECT_EQ(listed.rooms[0].turn, Seat::x);
  wait(1h);
  pair.play({3});
  const auto news = waiter.news();
  ASSERT_THAT(kinds_of(news), ElementsAre("room_update", "alert"));
  EXPECT_EQ(std::get<proto::RoomUpdate>(news[0]).listed->turn, Seat::o);
  order({server::AdminCommand::Kind::close, pair.o.joined.room});
  EXPECT_EQ(std::get<proto::RoomUpdate>(waiter.news().at(0)).listed, std::nullopt);
}

TEST_F(Alerts, EndWhenTheConnectionBecomesAnotherPlayer) {
  Guest shared = listener("Bo");
  shared.ok<proto::Profile>(request::Register{"Cy"});
  challenge("Ada", "Bo");
  EXPECT_THAT(shared.news(), IsEmpty());
}

TEST_F(Alerts, ATopicStaysUntilItIsTurnedOffOrTheKeyIsReset) {
  Guest ada = player("Ada");
  const auto url_after = [&](std::optional<bool> on) {
    return ada.ok<proto::Notify>(request::Notify{on}).url;
  };
  EXPECT_EQ(url_after({}), std::nullopt);
  const std::string url = url_after(true).value();
  EXPECT_THAT(url, testing::MatchesRegex("http://ntfy.example/connectn-[0-9a-f]{32}"));
  EXPECT_EQ(url_after(true), url);
  EXPECT_EQ(url_after({}), url);
  EXPECT_EQ(pushes().size(), 2);
  EXPECT_EQ(url_after(false), std::nullopt);
  EXPECT_NE(url_after(true), url);
  for (int sent = 3; sent < 10; ++sent) url_after(true);
  EXPECT_EQ(ada.refusal(request::Notify{true}), ErrorCode::rate_limited);
  order({server::AdminCommand::Kind::reset_key, "@Ada"});
  EXPECT_EQ(disk.players().at(1).topic, std::nullopt);
}

TEST_F(Alerts, AServerWithoutFlagsCallsNobody) {
  turn_phone_on("Bo");
  limits = {};
  crash_and_restart();
  EXPECT_EQ(player("Bo").refusal(request::Notify{true}), ErrorCode::not_allowed);
  slow_game_at_bos_turn();
  rated_result("Ada", "Bo");
  EXPECT_THAT(server().take_notifications(), IsEmpty());
}

TEST_F(Alerts, TheChannelHearsOfRatedResultsAndOfATournamentsEnd) {
  game().o.ok(request::Resign{});
  rated_result("Ada", "Bo");
  EXPECT_THAT(
      posts(),
      ElementsAre(
          "[Ada] beat [Bo]. Ratings: [Ada] 1500 to 1741 (+241), [Bo] 1500 to 1259 (-241)."));

  const auto organized = guest().ok<proto::Organized>(request::Organize{
      {.title = "@everyone", .settings = {.clock = TimeControl{60s}}, .games = 1}});
  Pair pair{player("Ada"), player("Bo")};
  for (Guest* entrant : {&pair.x, &pair.o})
    entrant->ok<proto::Entered>(request::Enter{organized.tournament});
  guest().ok<proto::Standings>(request::Start{organized.tournament, organized.token});
  const std::string room = disk.rooms().rbegin()->second.code;
  for (Guest* entrant : {&pair.x, &pair.o}) entrant->ok<proto::Joined>(request::Resume{room});
  if (pair.x.joined.seat == Seat::o) std::swap(pair.x, pair.o);
  pair.play({3, 3});
  pair.x.ok(request::Offer{OfferKind::draw});
  pair.o.ok(request::Accept{OfferKind::draw});
  EXPECT_THAT(posts(), ElementsAre("The tournament [@everyone] is over after 1 game. Place 1: "
                                   "[Ada], with 0.5 points. Place 1: [Bo], with 0.5 points."));
}

}  // namespace
}  // namespace connectn::test
