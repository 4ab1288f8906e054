#include "client/room/seat_finder.hpp"
#include "client/tournament/organizer.hpp"
#include "client/tournament/tournament_entry.hpp"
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

  SeatSearch take_latest_unfinished() const {
    return seats.take("", "", [](const SavedSeat& seat) { return !seat.finished; });
  }

  std::expected<SeatFinder::Choice, std::string> choose(const Entry& entry) {
    return SeatFinder(seats, credentials.keys(), notify).choose(entry);
  }

  const proto::Invite invite{example_server, room_code};
  std::vector<std::string> notices;
  const Notify notify = [this](std::string text) { notices.push_back(std::move(text)); };
};

TEST(UnrecordedSeats, AreAllAskedAboutInTurnButOnlyTheLatestEveryTime) {
  std::vector<SavedSeat> seats;
  for (int age = 11; age > 0; --age) {
    seats.push_back(
        {.invite = {example_server, room_code}, .saved_at = age, .unknown_to_server = true});
  }
  std::int64_t now = 1'000'000'000;
  const auto ask = [&] {
    std::vector<std::int64_t> asked;
    for (const SavedSeat& seat : unknown_seats_to_ask_about(seats, ++now)) {
      std::ranges::find(seats, seat)->asked_at = now;
      asked.push_back(seat.saved_at);
    }
    return asked;
  };
  using testing::ElementsAre;
  EXPECT_THAT(ask(), ElementsAre(11, 10, 9, 8));
  EXPECT_THAT(ask(), ElementsAre(11, 7, 6, 5));
  EXPECT_THAT(ask(), ElementsAre(11, 4, 3, 2));
  EXPECT_THAT(ask(), ElementsAre(11, 1));
  EXPECT_THAT(ask(), ElementsAre(11));
  now += 3'600'000;
  EXPECT_THAT(ask(), ElementsAre(11, 10, 9, 8));
}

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

TEST_F(Seats, TheFilesOfTheSecondReleaseOpenWhole) {
  fs::copy(saved_fixtures / "second-release", folder.path(), fs::copy_options::recursive);
  seats = SeatStore(seats.folder());
  const proto::Server port = proto::parse_server("127.0.0.1:33975").value();
  const proto::Server link = proto::parse_server("http://127.0.0.1:37239").value();
  EXPECT_THAT(credentials.keys().keys_for(link, example_id),
              testing::ElementsAre(SavedKey{
                  port, "Ada", "ee830183a7b7251519a0ee9ec14e7d95", {link}, false, 1798720804515}));
  EXPECT_EQ(seats.take_by_code("6BRC8C").seat->seat(),
            (SavedSeat{.invite = {port, "6BRC8C"},
                       .token = "3956b644f09d69b50e4d78e6e1c349da",
                       .name = "Ada",
                       .saved_at = 1798720804600,
                       .side = Seat::x,
                       .registered = true}));
  EXPECT_THAT(seats.guest_seats(),
              testing::ElementsAre(SavedSeat{.invite = {link, "MWEU3C"},
                                             .token = "cdd494b88979fdb0d26a7b7be56e11f0",
                                             .name = "Bo",
                                             .finished = true,
                                             .saved_at = 1798720804423,
                                             .side = Seat::x}));
  const proto::Invite tournament{port, "2WMNTE"};
  EXPECT_EQ(organizer_store(seats).take_in_room(tournament, "").seat->seat().token,
            "6ef3c4c805df8185d76efae2f546ee29");
  EXPECT_EQ(TournamentEntry(seats, tournament, {.engine = "level:1"}, notify).request(),
            (request::Enter{"2WMNTE", "Cy", "89962b13c5850545d41ac208a90710e3"}));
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
  EXPECT_TRUE(take_latest_unfinished().in_use);
  held.reset();
  EXPECT_TRUE(seats.take_in_room(invite, "").seat);
}

TEST_F(Seats, TheLatestUnfinishedComesFirst) {
  put({invite, ada_token, "early", false, 1});
  put({invite, ada_token, "late", false, 2});
  put({invite, ada_token, "done", true, 3});
  auto first = take_latest_unfinished();
  EXPECT_EQ(first.seat->seat().name, "late");
  EXPECT_EQ(take_latest_unfinished().seat->seat().name, "early");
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

TEST_F(Seats, NoSeatExpiresAndOneThatTheSecondReleasePutAwayIsFound) {
  const SavedSeat past{{example_server, "AAAAAA"}, ada_token, "d", true, 1};
  fs::create_directory(folder.path() / "past-seats");
  std::ignore = folder.write("past-seats/AAAAAA-d.json", file_text(past));
  const std::vector files{put({invite, ada_token, "a", false, 1}),
                          put({invite, ada_token, "b", true, 1}),
                          put({.invite = invite,
                               .token = ada_token,
                               .name = "c",
                               .finished = true,
                               .unknown_to_server = true})};
  seats = SeatStore(seats.folder());
  EXPECT_EQ(choose({{}, request::Resume{"AAAAAA"}}).value().seat->seat(), past);
  for (const std::string& file : files) EXPECT_TRUE(fs::exists(file)) << file;
  EXPECT_THAT(seats.guest_seats(), testing::AllOf(testing::SizeIs(4), testing::Contains(past)));
}

TEST_F(Seats, ANewerFileIsRefusedAndLeftAlone) {
  const std::string content = R"({"version":2,"finished":true})";
  const std::string file = folder.write("seats/K7M2QX-a.json", content);
  for (const proto::Request& way :
       {proto::Request(request::Join{room_code}), proto::Request(request::Resume{})}) {
    EXPECT_THAT(choose({example_server, way}).error(), HasSubstr("saved by a newer connectn"));
  }
  EXPECT_EQ(read_file(file), content);
}

TEST_F(Seats, ADamagedFileIsNamedAndLeftAlone) {
  for (const char* content : {"", "{", "[]", R"({"version":1})", R"({"version":"1"})"}) {
    const std::string file = folder.write("seats/K7M2QX-a.json", content);
    ASSERT_TRUE(choose({example_server, request::Join{room_code}}));
    EXPECT_THAT(std::exchange(notices, {}), testing::ElementsAre(HasSubstr(file + " is damaged")));
    EXPECT_EQ(read_file(file), content);
  }
}

TEST_F(Seats, NewerPreferencesAreNeverWrittenOver) {
  const std::string file = folder.write("preferences.json", R"({"version":7})");
  PreferenceStore newer(file);
  newer.remember({.name = "Ada"});
  EXPECT_EQ(newer.name(), "Ada");
  EXPECT_THAT(*newer.fault(), HasSubstr("format 7"));
  EXPECT_EQ(read_file(file), R"({"version":7})");
}

}  // namespace
}  // namespace connectn::client::test
