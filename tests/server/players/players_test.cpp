#include "tests/server/support/rig.hpp"

namespace connectn::test {
namespace {

using testing::ElementsAre;

class Registered : public Rig {
 protected:
  static std::vector<std::string> names_on(const proto::Leaderboard& leaderboard) {
    std::vector<std::string> names;
    names.reserve(leaderboard.players.size());
    for (const auto& player : leaderboard.players) names.push_back(player.name);
    return names;
  }

  proto::RatedPlayer profile(const std::string& name) {
    return guest().ok<proto::Profile>(request::Profile{name}).player;
  }
};

TEST_F(Registered, AKeyLogsInFromAnyDeviceAndOutlivesACrash) {
  const auto ada = guest().ok<proto::Profile>(request::Register{"Ada"});
  EXPECT_EQ(ada.player, (proto::RatedPlayer{"Ada", 1500, true}));
  crash_and_restart();
  EXPECT_EQ(guest().ok<proto::Profile>(request::Login{ada.key}), proto::Profile{ada.player});
  EXPECT_EQ(guest().refusal(request::Login{key_of("Bo")}), ErrorCode::bad_key);
  EXPECT_EQ(guest().refusal(request::Register{"ADA", ada.key}), std::nullopt);
  EXPECT_EQ(guest().refusal(request::Register{"Bo", ada.key}), ErrorCode::not_allowed);
  EXPECT_EQ(guest().refusal(request::Profile{"Bo"}), ErrorCode::no_such_player);
}

TEST_F(Registered, NamesThatLookAlikeAreOne) {
  player("Alice Moré");
  for (const char* name : {"alice moré", "ALICE MORÉ", "AIice Moré", "A1ice M0ré", "Аlice Moré",
                           "Alice  More\u0301", "Ali\u200bce Moré", "Ａlice Moré", "Alice rnoré",
                           "@Alice Moré", "Computer", "player 2", "(removed)"}) {
    EXPECT_EQ(guest().refusal(request::Register{name}), ErrorCode::name_taken) << name;
  }
  EXPECT_EQ(guest().refusal(request::Register{"\u200b"}), ErrorCode::bad_request);
  EXPECT_EQ(guest().refusal(request::Register{"Alicia Moré"}), std::nullopt);
  EXPECT_EQ(profile("alice moré").name, "Alice Moré");
}

TEST_F(Registered, CaseAndLooksAreComparedApart) {
  for (const char* name : {"Ian", "Lan", "Eli", "Ell", "Вера", "Ζωή"}) player(name);
  for (const char* name : {"ian", "lan", "1an", "вера", "ВЕРА", "Bepa", "ζωή", "ΖΩΉ"}) {
    EXPECT_EQ(guest().refusal(request::Register{name}), ErrorCode::name_taken) << name;
  }
  EXPECT_EQ(profile("lan").name, "Lan");
  EXPECT_EQ(profile("IAN").name, "Ian");
  EXPECT_EQ(profile("вера").name, "Вера");
  EXPECT_EQ(guest().refusal(request::Profile{"Bepa"}), ErrorCode::no_such_player);
}

TEST_F(Registered, RequestsInOnePacketSeeARegistrationThatIsNotYetStored) {
  Guest first = guest();
  Guest second = guest();
  first.send(request::Register{"Ada", key_of("Ada")});
  first.send(request::Create{.name = "Somebody else"});
  second.send(request::Register{"ada"});
  second.send(request::Login{key_of("Ada")});
  EXPECT_THAT(kinds_of(second.news()), ElementsAre("name_taken", "player"));
  EXPECT_EQ(first.state().players.x->name, "Ada");
  EXPECT_TRUE(first.state().players.x->registered);
  EXPECT_EQ(first.refusal(request::Login{key_of("Ada")}), ErrorCode::already_in_room);
}

TEST_F(Registered, AFailedCommitLeavesNoPlayerAndNoLogin) {
  Guest ada = guest();
  disk.writes_fail = true;
  EXPECT_EQ(ada.refusal(request::Register{"Ada"}), ErrorCode::unavailable);
  EXPECT_EQ(ada.refusal(request::Mine{}), ErrorCode::not_allowed);
  disk.writes_fail = false;
  EXPECT_EQ(guest().refusal(request::Register{"Ada"}), std::nullopt);
}

TEST_F(Registered, AnAddressMayRegisterOnlySoMany) {
  limits.max_registrations_per_hour = 2;
  player("Ada");
  player("Bo");
  EXPECT_EQ(guest().refusal(request::Register{"Cy"}), ErrorCode::rate_limited);
  EXPECT_EQ(guest("192.0.2.2").refusal(request::Register{"Cy"}), std::nullopt);
}

TEST_F(Registered, ResumeNeedsNoTokenAndMineSaysWhoseTurnItIs) {
  Pair pair = rated_game("Ada", "Bo");
  pair.play({3});
  const std::string room = pair.x.joined.room;
  crash_and_restart();
  Guest bo = player("Bo");
  const auto listed = bo.ok<proto::Rooms>(request::Mine{}).rooms.at(0);
  EXPECT_EQ(std::tuple(listed.room, listed.seat, listed.turn), std::tuple(room, Seat::o, Seat::o));
  EXPECT_EQ(bo.ok<proto::Joined>(request::Resume{room}), (proto::Joined{room, Seat::o}));
  EXPECT_EQ(player("Cy").refusal(request::Resume{room}), ErrorCode::bad_token);
  EXPECT_EQ(guest().refusal(request::Resume{room}), ErrorCode::bad_request);
}

TEST_F(Registered, NobodyHoldsBothSeatsOrIsRatedAgainstAGuest) {
  const std::string friendly = player("Ada").ok<proto::Joined>(request::Create{}).room;
  Guest again = player("Ada");
  again.ask(request::Join{friendly});
  EXPECT_FALSE(again.state().players.o->registered);

  const Settings rated{.rules = {.rated = true}};
  const std::string room = player("Ada").ok<proto::Joined>(request::Match{rated}).room;
  EXPECT_EQ(player("Ada").refusal(request::Join{room}), ErrorCode::not_allowed);
  EXPECT_NE(player("Ada").ok<proto::Joined>(request::Match{rated}).room, room);
  EXPECT_EQ(guest().refusal(request::Join{room}), ErrorCode::not_allowed);
  EXPECT_EQ(guest().refusal(request::Create{rated}), ErrorCode::not_allowed);
  EXPECT_EQ(player("Bo").refusal(request::Create{.settings = rated, .bot = 1}),
            ErrorCode::not_allowed);
  EXPECT_NE(player("Bo").ok<proto::Joined>(request::Match{}).room, room);
  EXPECT_EQ(player("Bo").ok<proto::Joined>(request::Match{rated}).room, room);
}

TEST_F(Registered, ARatedResultChangesBothRatingsOnce) {
  Pair pair = rated_game("Ada", "Bo");
  pair.play({0, 1, 0, 1, 0, 1});
  EXPECT_EQ(pair.x.refusal(request::Offer{OfferKind::takeback}), ErrorCode::not_allowed);
  disk.writes_fail = true;
  EXPECT_EQ(pair.x.refusal(request::Move{0}), ErrorCode::unavailable);
  EXPECT_EQ(profile("Ada").rating, 1500);
  disk.writes_fail = false;
  const proto::RatingChanges changes{{1500, 1741}, {1500, 1259}};
  EXPECT_EQ(pair.play({0}).result->ratings, changes);

  crash_and_restart();
  EXPECT_EQ(resumed(pair.o).state().result->ratings, changes);
  EXPECT_EQ(profile("Ada"), (proto::RatedPlayer{"Ada", 1741, true, 1, 0, 0}));
  EXPECT_EQ(profile("Bo"), (proto::RatedPlayer{"Bo", 1259, true, 0, 0, 1}));
}

TEST_F(Registered, AnAbortChangesNoRating) {
  EXPECT_EQ(rated_game("Ada", "Bo").o.ok(request::Abort{}).result->ratings, std::nullopt);
  EXPECT_EQ(profile("Ada"), (proto::RatedPlayer{"Ada", 1500, true}));
}

TEST_F(Registered, AGameChangesRatingsOnlyIfBothHaveMoved) {
  Pair resigned = rated_game("Ada", "Bo");
  resigned.play({3});
  EXPECT_EQ(resigned.o.ok(request::Resign{}).result->ratings, std::nullopt);

  Guest ada = player("Ada");
  ada.ask(request::Create{.settings = {.rules = {.rated = true, .days = 1}}});
  player("Bo").ask(request::Join{ada.joined.room});
  wait(24h);
  EXPECT_EQ(ada.state().result->reason, EndReason::timeout);
  EXPECT_EQ(ada.state().result->ratings, std::nullopt);
  EXPECT_EQ(profile("Ada"), (proto::RatedPlayer{"Ada", 1500, true}));
}

TEST_F(Registered, ARatedGamesFirstMoveIsDrawnByLotUnlessItIsChosenOrCanBeSwapped) {
  const auto first_movers = [this](const proto::Request& making) {
    std::set<Seat> seats;
    for (int game = 0; game < 12; ++game) {
      Guest ada = player("Ada");
      player("Bo").ask(request::Join{ada.ok<proto::Joined>(making).room});
      seats.insert(ada.state().turn.value());
    }
    return seats;
  };
  const Settings rated{.rules = {.rated = true}};
  EXPECT_THAT(first_movers(request::Create{rated}), ElementsAre(Seat::x, Seat::o));
  EXPECT_THAT(first_movers(request::Match{rated}), ElementsAre(Seat::x, Seat::o));
  EXPECT_THAT(first_movers(request::Create{.settings = rated, .first = proto::FirstMover::x}),
              ElementsAre(Seat::x));
  EXPECT_THAT(first_movers(request::Create{{.rules = {.rated = true, .swap = true}}}),
              ElementsAre(Seat::x));
  EXPECT_THAT(first_movers(request::Create{}), ElementsAre(Seat::x));
}

TEST_F(Registered, StrangersSeeOnlyRatedGamesOfClosedOrPublicRooms) {
  Guest ada = player("Ada");
  ada.ask(request::Create{.bot = 1});
  ada.ask(request::Resign{});
  Pair pair = rated_game("Ada", "Bo");
  pair.play({3, 3});
  pair.x.ask(request::Resign{});

  const auto page = ada.ok<proto::Games>(request::Games{.limit = 1});
  EXPECT_EQ(page.games.at(0).details.ended_at, "2026-03-01T01:00:00Z");
  const auto last = ada.ok<proto::Games>(request::Games{.before = page.next, .limit = 1});
  EXPECT_EQ(last.games.at(0).players.o->bot, 1);
  EXPECT_EQ(last.next, std::nullopt);

  EXPECT_THAT(guest().ok<proto::Games>(request::Games{"Ada"}).games, testing::IsEmpty());
  EXPECT_THAT(guest().ok<proto::Games>(request::Games{.player = "Ada", .with_private = true}).games,
              ElementsAre(testing::Field(&proto::ListedGame::room, std::nullopt)));
  pair.x.hang_up();
  pair.o.hang_up();
  wait(11min);
  EXPECT_THAT(guest().ok<proto::Games>(request::Games{"Ada"}).games,
              ElementsAre(testing::Field(&proto::ListedGame::room, pair.x.joined.room)));
}

TEST_F(Registered, TheLeaderboardPutsProvisionalPlayersLastAndIdlingMakesThemSo) {
  for (int game = 0; game < 30; ++game) {
    Pair pair = rated_game("Ada", "Bo");
    pair.play({3, 3});
    (game % 3 == 0 ? pair.x : pair.o).ask(request::Resign{});
  }
  rated_result("Cy", "Di");
  const auto leaderboard = [&] { return guest().ok<proto::Leaderboard>(request::Leaderboard{}); };
  EXPECT_THAT(names_on(leaderboard()), ElementsAre("Ada", "Bo", "Cy", "Di"));
  wait(std::chrono::days(400));
  EXPECT_THAT(names_on(leaderboard()), ElementsAre("Cy", "Ada", "Bo", "Di"));
}

TEST_F(Registered, MemoryHoldsOnlyThoseWhoAreConnectedOrSeated) {
  Guest ada = player("Ada");
  player("Bo").hang_up();
  profile("Bo");
  wait(1min);
  EXPECT_EQ(server().service().world().roster().size(), 1);
}

TEST_F(Registered, APasswordGuardsAllButARoomWhoseCodeIsKnown) {
  limits.password = "open sesame";
  Guest member = guest();
  EXPECT_EQ(member.refusal(request::Create{}), ErrorCode::password_needed);
  EXPECT_EQ(member.refusal(request::Login{.password = "sesame"}), ErrorCode::bad_password);
  member.ok<proto::Admitted>(request::Login{.password = " open sesame "});
  const auto key = member.ok<proto::Profile>(request::Register{"Ada"}).key;
  const std::string room = member.ok<proto::Joined>(request::Create{}).room;
  EXPECT_EQ(guest().refusal(request::Join{room}), std::nullopt);
  EXPECT_EQ(guest().refusal(request::List{}), ErrorCode::password_needed);

  Guest guesser = guest();
  for (int k = 0; k < 30; ++k) guesser.ask(request::Login{.password = std::to_string(k)});
  EXPECT_EQ(guesser.refusal(request::Login{.password = "open sesame"}), ErrorCode::rate_limited);
  EXPECT_EQ(guesser.refusal(request::Login{key}), std::nullopt);
  EXPECT_EQ(guesser.refusal(request::List{}), std::nullopt);
}

}  // namespace
}  // namespace connectn::test
