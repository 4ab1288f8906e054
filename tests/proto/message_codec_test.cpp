#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "proto/json/codec.hpp"
#include "proto/messages/room_view.hpp"
#include "proto/schema/generator.hpp"
#include "tests/support/property.hpp"
#include "tests/support/temp_folder.hpp"

namespace connectn::test {
namespace {

using namespace std::chrono_literals;

constexpr TimePoint some_time{1h};

Game any_game() {
  Settings settings{{pick(1, 7), pick(1, 12), pick(1, 5)}};
  if (pick(0, 1) == 1) settings.clock = {Millis(pick(1000, 86'400'000)), Millis(pick(0, 8) * 250)};
  Game game(settings, pick(0, 1) == 0 ? Seat::x : Seat::o);
  if (pick(0, 9) > 0) game.start();
  for (int step = pick(0, 40); step > 0; --step) {
    const Seat seat = pick(0, 1) == 0 ? Seat::x : Seat::o;
    const TimePoint now = some_time - step * 10ms;
    if (pick(0, 4) == 0) {
      std::ignore = game.make_offer(seat, static_cast<OfferKind>(pick(0, 2)), now);
    } else {
      std::ignore = game.play(game.turn(), pick(0, settings.shape.cols - 1), now);
    }
  }
  return game;
}

proto::RoomView any_view() {
  static constexpr auto names =
      std::to_array<std::string_view>({"Ada", R"(a"b\c/)", "棋士 🎲", "{}"});
  proto::RoomView view{
      .code = "K7M2QX", .spectators = pick(0, 9999), .clocks_paused = pick(0, 3) == 0};
  for (const Seat seat : both_seats) {
    if (pick(0, 5) == 0) continue;
    auto& occupant = view.occupants[seat].emplace(names.at(pick(0, 3)), pick(0, 1) == 1);
    if (pick(0, 3) == 0) occupant.bot = pick(1, 5);
    if (pick(0, 3) == 0) occupant.claim_in = Millis(pick(0, 60'000));
  }
  return view;
}

proto::Message through_the_wire(const proto::Message& message) {
  return proto::decode_message(proto::encode_message(message)).value().message;
}

std::string as_the_library_writes(const std::string& line) {
  return nlohmann::ordered_json::parse(line).dump() + '\n';
}

TEST(MessageCodec, AStateLineIsWhatAJsonLibraryWouldWrite) {
  for_all(500, [] {
    const auto line = proto::encode_message(proto::make_state(any_game(), any_view(), some_time));
    RC_ASSERT(line == as_the_library_writes(line));
  });
}

TEST(MessageCodec, ARoomsLineIsWhatAJsonLibraryWouldWrite) {
  for_all(100, [] {
    proto::Rooms rooms{.more = pick(0, 1) == 1};
    for (int left = pick(0, 3); left > 0; --left) {
      rooms.rooms.push_back(proto::make_listed_room(any_game(), any_view(), some_time));
    }
    const std::string line = proto::encode_message(rooms);
    RC_ASSERT(line == as_the_library_writes(line));
  });
}

TEST(Schema, TheFilesAreWhatTheTablesOfFieldsGive) {
  const std::string folder = CONNECTN_SOURCE_DIR "/proto/schema/";
  constexpr const char* remedy = "Run: cmake --build build --target schema";
  EXPECT_TRUE(read_file(folder + "request.schema.json") == proto::request_schema()) << remedy;
  EXPECT_TRUE(read_file(folder + "message.schema.json") == proto::message_schema()) << remedy;
}

TEST(MessageCodec, StatesRecordsAndListsRoundTrip) {
  for_all(100, [] {
    const Game game = any_game();
    const proto::RoomView view = any_view();
    for (const auto& message : std::to_array<proto::Message>(
             {proto::make_state(game, view, some_time), proto::make_record(game, view),
              proto::Rooms{{proto::make_listed_room(game, view, some_time)}, true}})) {
      RC_ASSERT_FALSE(through_the_wire(message) != message);
    }
  });
}

TEST(MessageCodec, WritesTheTypeFirstAndEchoesAnyId) {
  EXPECT_EQ(proto::encode_message(proto::Pong{}, "a\"\n"), R"({"type":"pong","id":"a\"\n"})"
                                                           "\n");
  EXPECT_EQ(proto::encode_message(proto::Joined{"K7M2QX"}, -7),
            R"({"type":"joined","room":"K7M2QX","seat":null,"id":-7})"
            "\n");
}

TEST(MessageCodec, PutsUpWithANewerServer) {
  EXPECT_EQ(proto::decode_message(R"({"type":"fireworks"})")->message,
            proto::Message(proto::Unknown{}));
  EXPECT_EQ(proto::decode_message(R"({"type":"error","code":"new","message":"m","x":1})")->message,
            proto::Message(proto::Error{proto::ErrorCode::other, "m"}));
}

TEST(MessageCodec, CleansAServersText) {
  const auto chat =
      std::get<proto::Chat>(through_the_wire(proto::Chat{Seat::x, "\x1B[2J", "a\u009Bb"}));
  EXPECT_EQ(chat.name, "\uFFFD[2J");
  EXPECT_EQ(chat.text, "a\uFFFDb");
}

TEST(MessageCodec, RefusesAStateThatCouldNotBeDrawn) {
  const proto::State good = proto::make_state(Game(), {.code = "K7M2QX"}, some_time);
  std::array bad{good, good, good, good};
  bad[0].board.pop_back();
  bad[1].board[0] = "\x1B[2J***";
  bad[2].last = Cell{6, 0};
  bad[3].room = "../etc";
  for (const auto& state : bad) EXPECT_FALSE(proto::decode_message(proto::encode_message(state)));
}

}  // namespace
}  // namespace connectn::test
