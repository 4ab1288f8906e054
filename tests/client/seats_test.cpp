#include "tests/client/support/room_fixture.hpp"

namespace connectn::client::test {
namespace {

namespace fs = std::filesystem;
using connectn::test::read_file;

const fs::path saved_fixtures = CONNECTN_SOURCE_DIR "/tests/client/fixtures";

class Seats : public RoomFixture {
 protected:
  void SetUp() override { fs::create_directory(folder.path() / "seats"); }

  std::string put(const SavedSeat& seat) {
    return folder.write("seats/" + seat.invite.room + '-' + seat.name + ".json", file_text(seat));
  }

  const proto::Invite invite{example_server, room_code};
};

TEST(SavedFormats, VersionOneStillOpens) {
  const SavedSeat seat{{{"example.org", 7000, true, "/etc/connectn/ca.pem"}, room_code},
                       ada_token,
                       "Ada",
                       false,
                       1798000000000};
  EXPECT_EQ(read_seat(saved_fixtures / "seat-v1.json").value(), seat);
  EXPECT_EQ(read_preferences(saved_fixtures / "preferences-v1.json").value(),
            (Preferences{"Ada", "example.org", "classic", true}));
}

TEST_F(Seats, OnlyTheirOwnerCanReadThem) {
  ASSERT_TRUE(SeatStore(folder.path() / "new/seats").add({invite, ada_token}).save());
  EXPECT_EQ(fs::status(folder.path() / "new/seats").permissions(), fs::perms::owner_all);
  EXPECT_EQ(fs::directory_iterator(folder.path() / "new/seats")->status().permissions(),
            fs::perms::owner_read | fs::perms::owner_write);
}

TEST_F(Seats, AHeldSeatIsNotTakenEvenAfterItIsSavedAgain) {
  std::optional held = seats.add({invite, ada_token});
  ASSERT_TRUE(held->save());
  ASSERT_TRUE(held->save());
  EXPECT_FALSE(seats.take_in_room(invite, "").seat);
  EXPECT_TRUE(seats.take_latest_unfinished().in_use);
  held.reset();
  EXPECT_TRUE(seats.take_in_room(invite, "").seat);
}

TEST_F(Seats, TheLatestUnfinishedComesFirst) {
  put({invite, ada_token, "early", false, 1});
  put({invite, ada_token, "late", false, 2});
  put({invite, ada_token, "done", true, 3});
  auto first = seats.take_latest_unfinished();
  EXPECT_EQ(first.seat->seat().name, "late");
  EXPECT_EQ(seats.take_latest_unfinished().seat->seat().name, "early");
}

TEST_F(Seats, OfTwoInOneRoomTheNameDecides) {
  put({invite, ada_token, "Ada", false, 1});
  put({invite, ada_token, "Bo", false, 2});
  EXPECT_EQ(seats.take_in_room(invite, "Ada").seat->seat().name, "Ada");
}

TEST_F(Seats, ATokenIsOnlyForItsOwnServer) {
  put({{{"example.org", 6745, true}, room_code}, ada_token, "Ada"});
  EXPECT_FALSE(seats.take_in_room({{"example.net", 6745, true}, room_code}, "Ada").seat);
  EXPECT_FALSE(seats.take_in_room({{"example.org", 6745, false}, room_code}, "Ada").seat);
  put({{{"localhost"}, room_code}, ada_token, "Bo"});
  EXPECT_TRUE(seats.take_in_room({{"127.0.0.1"}, room_code}, "Bo").seat);
}

TEST_F(Seats, LongFinishedGamesAreKeptOnlyForTheListOfGames) {
  const std::string unfinished = put({invite, ada_token, "a", false, 1});
  const std::string finished = put({invite, ada_token, "b", true, 1});
  ASSERT_TRUE(seats.add({invite, ada_token, "c", true}).save());
  seats.put_away_old_games();
  EXPECT_TRUE(fs::exists(unfinished));
  EXPECT_FALSE(fs::exists(finished));
  EXPECT_EQ(seats.take_in_room(invite, "c").seat->seat().name, "c");
  EXPECT_THAT(seats.guest_seats(), testing::Contains(SavedSeat{invite, ada_token, "b", true, 1}));
}

TEST_F(Seats, ANewerFileIsRefusedAndLeftAlone) {
  const std::string content = R"({"version":2,"finished":true})";
  const std::string file = folder.write("seats/K7M2QX-a.json", content);
  for (const proto::Request& way :
       {proto::Request(request::Join{room_code}), proto::Request(request::Resume{})}) {
    EXPECT_THAT(SeatKeeper(seats, credentials.keys(), {example_server, way}).prepare().error(),
                HasSubstr("saved by a newer connectn"));
  }
  EXPECT_EQ(read_file(file), content);
}

TEST_F(Seats, ADamagedFileIsNamedAndLeftAlone) {
  for (const char* content : {"", "{", "[]", R"({"version":1})", R"({"version":"1"})"}) {
    const std::string file = folder.write("seats/K7M2QX-a.json", content);
    SeatKeeper keeper(seats, credentials.keys(), {example_server, request::Join{room_code}});
    ASSERT_TRUE(keeper.prepare());
    EXPECT_THAT(keeper.take_remarks(), testing::ElementsAre(HasSubstr(file + " is damaged")));
    EXPECT_EQ(read_file(file), content);
    keeper.forget_seat();
  }
}

TEST_F(Seats, NewerPreferencesAreNeverWrittenOver) {
  const std::string file = folder.write("preferences.json", R"({"version":7})");
  Profile newer(file);
  newer.remember({.name = "Ada"});
  EXPECT_EQ(newer.name(), "Ada");
  EXPECT_THAT(*newer.fault(), HasSubstr("format 7"));
  EXPECT_EQ(read_file(file), R"({"version":7})");
}

}  // namespace
}  // namespace connectn::client::test
