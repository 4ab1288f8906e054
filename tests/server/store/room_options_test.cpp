// These tests follow every row of the table of room options, so a new option needs no new test to
// show that it reaches each place.

#include "proto/text/room_options.hpp"

#include "proto/json/codec.hpp"
#include "proto/messages/room_view.hpp"
#include "proto/text/state_facts.hpp"
#include "proto/text/wording.hpp"
#include "tests/server/support/sqlite_store_fixture.hpp"

namespace connectn::test {
namespace {

Settings settings_with_only(const proto::RoomOption& option) {
  Settings settings;
  EXPECT_TRUE(option.set_in(settings, "3")) << option.key;
  EXPECT_NE(settings, Settings{}) << option.key;
  return settings;
}

template <typename Message>
Message sent_and_read(const Message& message) {
  return std::get<Message>(proto::decode_message(proto::encode_message(message)).value().message);
}

TEST(RoomOptions, EachReachesTheStateTheRecordAndTheirWording) {
  for (const proto::RoomOption& option : proto::room_options) {
    const Settings settings = settings_with_only(option);
    const Game game(settings);
    const proto::RoomView view{.code = "K7M2QX"};
    const proto::State state = sent_and_read(proto::make_state(game, view, {}));
    const proto::Record record = sent_and_read(proto::make_record(game, view));
    EXPECT_EQ(proto::rules_of(state), settings.rules) << option.key;
    EXPECT_EQ(record.details.rules, settings.rules) << option.key;
    EXPECT_THAT(proto::encode_message(state), testing::HasSubstr('"' + std::string(option.key)));
    EXPECT_NE(proto::settings_text(state), proto::settings_text(settings.shape)) << option.key;
    EXPECT_EQ(proto::settings_text(record), proto::settings_text(state));
  }
}

TEST_F(SqliteStore, KeepsEachRoomOptionWhereverItIsOffered) {
  for (const proto::RoomOption& option : proto::room_options) {
    path = folder.file(std::string(option.key) + ".db");
    const Settings settings = settings_with_only(option);
    server::StoredRoom room = club_samples().rooms[0];
    room.game = {.settings = settings, .status = Status::playing, .moves = settings.rules.opening};
    server::StoredGame game = sample_game();
    game.settings.rules = settings.rules;
    server::StoredTournament tournament = tournament_samples().tournaments[0];
    if (option.is_offered_in(proto::GameKind::tournament)) {
      tournament.plan.settings.rules = settings.rules;
    }
    reopen();
    store->commit({.rooms = {room},
                   .games = {game},
                   .players = club_samples().players,
                   .tournaments = {tournament}});

    const server::StartupState open = reopen();
    EXPECT_EQ(open.rooms, std::vector{room}) << option.key;
    EXPECT_EQ(open.tournaments.at(0).head, tournament) << option.key;
    EXPECT_EQ(store->find_game(game.room, {}), game) << option.key;
  }
}

}  // namespace
}  // namespace connectn::test
