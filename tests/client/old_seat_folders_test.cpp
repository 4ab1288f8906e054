#include <filesystem>
#include <future>
#include <latch>
#include <set>

#include "tests/client/support/remote_game_fixture.hpp"

namespace connectn::client::test {
namespace {

class OldSeatFolders : public RemoteGame {
 protected:
  /// Writes a file under the state folder, and returns its path.
  std::filesystem::path put(const std::string& name, const std::string& content) {
    std::filesystem::create_directories((folder.path() / name).parent_path());
    return folder.write(name, content);
  }

  static std::string seat_of(const std::string& player) {
    return file_text(SavedSeat{{example_server, room_code}, ada_token, player});
  }

  /// What a client does first.
  void start_client() { seats = SeatStore(folder.path() / "seats"); }

  std::multiset<std::string> contents_of_seats() const {
    std::multiset<std::string> contents;
    for (const auto& file : saved_files_in(folder.path() / "seats")) {
      contents.insert(connectn::test::read_file(file));
    }
    return contents;
  }

  bool exists(const std::string& name) const {
    return std::filesystem::exists(folder.path() / name);
  }
};

TEST_F(OldSeatFolders, AreEmptiedIntoSeatsByteForByte) {
  const std::multiset<std::string> contents{seat_of("web"), seat_of("past"), "{damaged",
                                            R"({"version":9})"};
  put("web-seats/K7M2QX-a.json", seat_of("web"));
  put("past-seats/K7M2QX-b.json", seat_of("past"));
  put("web-seats/AAAAAA-c.json", "{damaged");
  put("pending-seats/request-d.json", R"({"version":9})");
  start_client();
  EXPECT_EQ(contents_of_seats(), contents);
  for (const char* name : {"web-seats", "pending-seats", "past-seats"}) EXPECT_FALSE(exists(name));
  EXPECT_EQ(std::filesystem::status(seats.folder()).permissions(),
            std::filesystem::perms::owner_all);
}

TEST_F(OldSeatFolders, ARequestThatTheSecondReleaseLeftUnansweredIsRepeated) {
  put("pending-seats/request-3aa828370365.json", R"({
  "finished": false,
  "name": "Ada",
  "request": {"cols": 7, "n": 4, "name": "Ada", "rows": 6, "type": "create"},
  "room": "",
  "saved_at": 1798720804600,
  "server": "example.org",
  "token": "9f0c4e1ab27d48e6a1c35b7d90e2f648",
  "version": 1
})");
  start_client();
  for (const Entry& entry : {creating, resuming}) {
    session.emplace(services, entry);
    EXPECT_EQ(peer().last_request(),
              proto::Request(request::Create{.name = "Ada", .token = ada_token}));
  }
}

TEST_F(OldSeatFolders, FilesOfOneNameAreAllKeptUnlessTheyAreCopies) {
  put("seats/K7M2QX-a.json", seat_of("Ada"));
  put("web-seats/K7M2QX-a.json", seat_of("Bo"));
  put("past-seats/K7M2QX-a.json", seat_of("Ada"));
  start_client();
  EXPECT_EQ(contents_of_seats(), (std::multiset{seat_of("Ada"), seat_of("Bo")}));
  EXPECT_EQ(seats.take_in_room({example_server, room_code}, "Bo").seat->seat().name, "Bo");
}

TEST_F(OldSeatFolders, AMoveThatWasCutShortIsFinishedByTheNextStart) {
  put("seats/K7M2QX-a.json", seat_of("moved"));
  put("web-seats/K7M2QX-b.json", seat_of("left"));
  std::filesystem::create_directory(folder.path() / "pending-seats");
  for (int start = 0; start < 2; ++start) {
    start_client();
    EXPECT_EQ(contents_of_seats(), (std::multiset{seat_of("moved"), seat_of("left")}));
    EXPECT_FALSE(exists("web-seats") || exists("pending-seats"));
  }
}

TEST_F(OldSeatFolders, ASeatThatAnOlderClientSitsInMovesWhenThatClientHasEnded) {
  FileLock older_client = FileLock::try_take(put("web-seats/K7M2QX-a.json", seat_of("Ada")));
  start_client();
  EXPECT_TRUE(exists("web-seats/K7M2QX-a.json"));
  older_client = {};
  start_client();
  EXPECT_EQ(contents_of_seats(), std::multiset{seat_of("Ada")});
}

TEST_F(OldSeatFolders, ClientsThatStartAtOnceEachSeeEverySeat) {
  constexpr std::size_t seat_count = 200;
  for (std::size_t k = 0; k < seat_count; ++k) {
    const std::string number = std::to_string(k);
    put((k % 2 == 0 ? "web-seats/K7M2QX-" : "past-seats/K7M2QX-") + number + ".json",
        seat_of(number));
  }
  std::array<std::future<std::size_t>, 4> clients;
  std::latch all_ready(clients.size());
  for (auto& client : clients) {
    client = std::async(std::launch::async, [&] {
      all_ready.arrive_and_wait();
      return SeatStore(folder.path() / "seats").guest_seats().size();
    });
  }
  for (auto& client : clients) EXPECT_EQ(client.get(), seat_count);
}

TEST_F(OldSeatFolders, AFileThatCannotBeMovedStaysAndIsNamed) {
  const std::filesystem::path file = put("web-seats/K7M2QX-a.json", seat_of("Ada"));
  put("seats", "A file is in the folder's way.");
  start_client();
  session.emplace(services, resuming);
  EXPECT_THAT(told(), HasSubstr("Cannot move " + file.string()));
  EXPECT_EQ(connectn::test::read_file(file), seat_of("Ada"));
}

TEST_F(OldSeatFolders, ALinkToSeatsAndOtherFilesAreLeftAlone) {
  put("seats/K7M2QX-a.json", seat_of("Ada"));
  std::filesystem::create_directory_symlink("seats", folder.path() / "web-seats");
  put("past-seats/notes.txt", "Mine.");
  start_client();
  EXPECT_EQ(contents_of_seats(), std::multiset{seat_of("Ada")});
  EXPECT_TRUE(exists("past-seats/notes.txt"));
}

}  // namespace
}  // namespace connectn::client::test
