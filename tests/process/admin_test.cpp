#include <gmock/gmock.h>

#include "tests/process/table.hpp"

namespace connectn::test {
namespace {

Finished admin(const std::string& database, const Command& words) {
  Command command{built_program("connectn-server"), "admin"};
  command.insert(command.end(), words.begin(), words.end());
  command.insert(command.end(), {"--db", database});
  return run_to_end(command);
}

std::string id_of(const TestServer& server) {
  LineClient client(server.port(), {.read_welcome = false});
  return client.wait_for<proto::Welcome>().server_id.value();
}

TEST(Admin, ListsWhatIsGoingOnAsTablesAndAsJson) {
  const TestServer server;
  Table table(server.port(), {.name = "Ada \"the\" Great"});
  table.x.ask(request::Chat{"Good luck"});
  const std::string& room = table.seats.x.room;
  EXPECT_THAT(admin(server.database(), {"status", "--json"}).output,
              testing::HasSubstr(R"("playing":1)"));
  EXPECT_THAT(admin(server.database(), {"rooms"}).output,
              testing::HasSubstr(room + "  playing  Ada"));
  EXPECT_THAT(admin(server.database(), {"connections", "--json"}).output,
              testing::HasSubstr(R"("name":"Ada \"the\" Great")"));
  EXPECT_THAT(admin(server.database(), {"chat", room}).output, testing::EndsWith("Good luck\n"));
  table.x.ask<proto::Organized>(
      request::Organize{{.title = "CS 101", .settings = {.clock = TimeControl{Millis(60'000)}}}});
  EXPECT_THAT(admin(server.database(), {"tournaments", "--json"}).output,
              testing::HasSubstr(R"("title":"CS 101","format":"round-robin","status":"waiting")"));
  EXPECT_EQ(admin(server.database(), {"bans", "--json"}).output, "[]\n");
  EXPECT_EQ(std::filesystem::status(server.database() + ".admin").permissions(),
            std::filesystem::perms::owner_read | std::filesystem::perms::owner_write);
}

TEST(Admin, BansAndResetsAreLoggedButNoKeyIsAndBothWorkAfterAKill) {
  TestServer server;
  LineClient(server.port()).ask<proto::Profile>(request::Register{"Ada Lovelace"});
  server.restart();
  const std::string printed = admin(server.database(), {"reset-key", "Ada", "Lovelace"}).output;
  const std::string key = printed.substr(printed.find('\n') + 1, proto::token_length);
  LineClient ada(server.port());
  ada.ask<proto::Profile>(request::Login{key});
  EXPECT_EQ(
      admin(server.database(), {"ban", "127.0.0.1", "--for", "2 hours", "--why", "Rude"}).status,
      0);
  EXPECT_THAT(ada.read_to_end(), testing::HasSubstr(R"("reason":"kicked")"));
  server.stop();
  EXPECT_THAT(server.log(), testing::HasSubstr("Reset the key of @Ada Lovelace."));
  EXPECT_THAT(server.log(),
              testing::HasSubstr("Banned 127.0.0.1 for 2 hours, and ended 1 connection: Rude"));
  EXPECT_FALSE((server.log() + read_file(server.database())).contains(key));
}

TEST(Admin, NamesTheCauseOfEachMistake) {
  TestServer server;
  const auto expect_error = [&](const Command& words, int status, const char* cause) {
    const Finished finished = admin(server.database(), words);
    EXPECT_EQ(finished.status, status) << cause;
    EXPECT_THAT(finished.errors, testing::HasSubstr(cause));
  };
  expect_error({"ban", "ada"}, 2, "write @ada");
  expect_error({"ban", "@ada", "--for", "5"}, 2, "such as 30m");
  expect_error({"ban", "@ada"}, 1, "Nobody has registered as ada");
  expect_error({"say", "\x1b[2J"}, 2, "control");
  expect_error({"kick", "9"}, 1, "no connection 9");
  expect_error({"backup", server.database()}, 1, "already exists");
  server.stop();
  expect_error({"status"}, 1, "Is the server running?");
}

TEST(Admin, ABackupOfARunningServerHoldsEveryMoveAndExportEveryGame) {
  const TestServer server;
  Table finished(server.port());
  finished.play({0, 1, 0, 1, 0, 1, 0});
  Table running(server.port());
  running.play({3, 3});
  const TempFolder folder;
  const std::string copy = folder.file(std::string(100, 'd')) + "/copy.db";
  std::filesystem::create_directory(std::filesystem::path(copy).parent_path());
  EXPECT_EQ(admin(server.database(), {"backup", copy}).status, 0);
  EXPECT_EQ(running.play({4}).ply, 3);
  EXPECT_THAT(admin(server.database(), {"export"}).output,
              testing::HasSubstr(R"("moves":[0,1,0,1,0,1,0])"));

  const TestServer restored({.flags = {"--db=" + copy}});
  LineClient x(restored.port());
  x.ask<proto::Joined>(running.seats.x);
  EXPECT_EQ(x.wait_for_state().ply, 2);
  EXPECT_EQ(admin(copy, {"status"}).status, 0) << "a path too long for a socket's address";
}

TEST(Admin, ARestoredBackupIsTheSameServerAndItsGamesGoOn) {
  TestServer server;
  const std::string id = id_of(server);
  Table table(server.port());
  table.play({3, 3});
  const std::string copy = server.folder().file("copy.db");
  EXPECT_THAT(admin(server.database(), {"backup", copy}).output, testing::HasSubstr("1 open room"));
  table.play({0, 1, 0, 1, 0, 1, 0});
  EXPECT_THAT(admin(server.database(), {"restore", copy}).errors,
              testing::HasSubstr("stop the server first"));
  server.kill();
  const Finished restored = admin(server.database(), {"restore", copy});
  EXPECT_EQ(restored.status, 0) << restored.errors;
  EXPECT_THAT(restored.output, testing::HasSubstr("What will be lost: 1 finished game."));
  EXPECT_THAT(admin(server.database() + ".replaced", {"export"}).output,
              testing::HasSubstr(R"("moves":[3,3,0,1,0,1,0,1,0])"));

  server.restart();
  LineClient x(server.port());
  EXPECT_EQ(id_of(server), id);
  x.ask<proto::Joined>(table.seats.x);
  EXPECT_EQ(x.wait_for_state().ply, 2);
}

}  // namespace
}  // namespace connectn::test
