#include "tests/server/support/rig.hpp"

namespace connectn::test {
namespace {

class Host : public Rig {
 protected:
  using enum server::AdminCommand::Kind;

  static std::string last_words_to(Guest& guest) {
    const auto bye = std::get<proto::Bye>(guest.news().back());
    EXPECT_EQ(bye.reason, proto::ByeReason::kicked);
    return bye.message;
  }
};

TEST_F(Host, ClosingTellsThePlayersWhyAndLeavesNoResult) {
  Pair pair = rated_game("Ada", "Bo");
  pair.play({3, 3});
  EXPECT_TRUE(order({close, pair.x.joined.room, "Lunch is over."}).ok);
  EXPECT_THAT(std::get<proto::Closed>(pair.o.news().back()).message,
              testing::EndsWith("Lunch is over."));
  EXPECT_EQ(pair.o.ok<proto::Record>(request::Record{pair.x.joined.room}).result, std::nullopt);
  EXPECT_FALSE(order({close, pair.x.joined.room}).ok);
}

TEST_F(Host, AKickNeverHitsALaterConnection) {
  Guest pest = guest();
  EXPECT_TRUE(order({kick, "1", "Calm down."}).ok);
  EXPECT_THAT(last_words_to(pest), testing::EndsWith("Calm down."));
  pest.hang_up();
  Guest next = guest();
  EXPECT_FALSE(order({kick, "1"}).ok);
  order({.kind = say, .text = "Back at two."});
  EXPECT_THAT(next.news(), testing::ElementsAre(proto::Message(proto::Notice{"Back at two."})));
}

TEST_F(Host, ABanOnAnAddressOutlivesACrashAndEndsOnTime) {
  Guest pest = guest("192.0.2.7");
  EXPECT_EQ(order({ban, "192.0.2.7", "Spam.", 2h}).sentence,
            "Banned 192.0.2.7 for 2 hours, and ended 1 connection: Spam.");
  EXPECT_EQ(order({ban, "192.0.2.8"}).sentence, "Banned 192.0.2.8.");
  order({unban, "192.0.2.8"});
  EXPECT_EQ(last_words_to(pest), "The host has banned 192.0.2.7 for another 2 hours: Spam.");
  crash_and_restart();
  EXPECT_EQ(guest("192.0.2.7").refusal(request::Ping{}), ErrorCode::banned);
  EXPECT_EQ(guest().refusal(request::Ping{}), std::nullopt);
  wait(2h);
  EXPECT_EQ(guest("192.0.2.7").refusal(request::Ping{}), std::nullopt);
  EXPECT_THAT(order({bans}).rows, testing::IsEmpty());
}

TEST_F(Host, ABanOnAPlayerCoversTheirKeyAndTheirSeats) {
  Pair pair = rated_game("Ada", "Bo");
  Guest by_token = resumed(pair.o);
  order({ban, "@bo"});
  EXPECT_EQ(last_words_to(by_token), "The host has banned @Bo.");
  EXPECT_EQ(guest().refusal(pair.o.seat()), ErrorCode::banned);
  Guest by_key = guest();
  EXPECT_EQ(by_key.refusal(request::Login{key_of("Bo")}), ErrorCode::banned);
  EXPECT_EQ(by_key.refusal(request::List{}), ErrorCode::banned);
  EXPECT_TRUE(order({unban, "@BO"}).ok);
  EXPECT_EQ(by_key.refusal(request::Resume{pair.o.joined.room}), std::nullopt);
}

TEST_F(Host, ANewKeyVoidsTheOldOneAndTheSeatsTokens) {
  Pair pair = rated_game("Ada", "Bo");
  const std::string key = order({reset_key, "@Ada"}).key;
  EXPECT_THAT(last_words_to(pair.x), testing::HasSubstr("reset your key"));
  crash_and_restart();
  EXPECT_EQ(guest().refusal(request::Login{key_of("Ada")}), ErrorCode::bad_key);
  EXPECT_EQ(guest().refusal(pair.x.seat()), ErrorCode::bad_token);
  Guest ada = guest();
  ada.ok<proto::Profile>(request::Login{key});
  EXPECT_EQ(ada.ok<proto::Joined>(pair.x.seat()), (proto::Joined{pair.x.joined.room, Seat::x}));
}

TEST_F(Host, RemovingAPlayerFreesTheNameAndKeepsTheOpponentsGames) {
  rated_result("Ada", "Bo");
  order({ban, "@Bo"});
  EXPECT_TRUE(order({remove_player, "@Bo"}).ok);
  const auto games = player("Ada").ok<proto::Games>(request::Games{}).games;
  EXPECT_EQ(games.at(0).players.o->name, "(removed)");
  EXPECT_EQ(games.at(0).players.x->rating, 1500);
  crash_and_restart();
  EXPECT_THAT(player("Bo").ok<proto::Games>(request::Games{}).games, testing::IsEmpty());
}

TEST_F(Host, ANameThatOnlyResemblesAPlayersDestroysNothing) {
  player("Lan");
  player("Ada");
  for (const char* name : {"@Ian", "@lan", "@LAN", "@Lаn"}) {
    EXPECT_FALSE(order({remove_player, name}).ok) << name;
    EXPECT_FALSE(order({reset_key, name}).ok) << name;
  }
  EXPECT_THAT(order({remove_player, "@lan"}).sentence, testing::EndsWith("Did you mean @Lan?"));
  EXPECT_FALSE(order({ban, "@Аda"}).ok) << "its first letter is Cyrillic";
  EXPECT_EQ(guest().refusal(request::Login{key_of("Lan")}), std::nullopt);
}

TEST_F(Host, TheBannedAndThoseWhoNeverPlayedAreNotOnTheLeaderboard) {
  rated_result("Ada", "Bo");
  player("Cy");
  order({ban, "@Ada", "", 1h});
  const auto best = [this] {
    return guest().ok<proto::Leaderboard>(request::Leaderboard{}).players;
  };
  EXPECT_THAT(best(), testing::ElementsAre(testing::Field(&proto::RatedPlayer::name, "Bo")));
  wait(1h);
  EXPECT_EQ(best().size(), 2);
}

TEST_F(Host, WhatCannotBeStoredDoesNotHappen) {
  Guest pest = guest();
  disk.writes_fail = true;
  EXPECT_FALSE(order({ban, "192.0.2.1"}).ok);
  EXPECT_TRUE(order({status}).ok);
  EXPECT_EQ(pest.refusal(request::Ping{}), std::nullopt);
}

TEST_F(Host, CanTurnChatOff) {
  limits.allows_chat = false;
  EXPECT_EQ(game().x.refusal(request::Chat{"hi"}), ErrorCode::not_allowed);
}

}  // namespace
}  // namespace connectn::test
