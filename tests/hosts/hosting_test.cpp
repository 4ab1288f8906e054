// Holds docs/hosting.md and the install rules against the real programs.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>
#include <sstream>

#include "tests/support/line_client.hpp"
#include "tests/support/test_server.hpp"

namespace connectn::test {
namespace {

namespace request = proto::request;
using testing::HasSubstr;

/// Every word of `text` that starts with `prefix`, up to a character that no name has.
std::set<std::string> names_in(const std::string& text, const std::string& prefix) {
  std::set<std::string> names;
  for (auto start = text.find(prefix); start != std::string::npos;) {
    const auto end = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz-_", start + prefix.size());
    if (end > start + prefix.size()) names.insert(text.substr(start, end - start));
    start = text.find(prefix, end);
  }
  return names;
}

std::string section_of_page(const std::string& heading, const std::string& name = "hosting.md") {
  const std::string page = read_file(CONNECTN_SOURCE_DIR "/docs/" + name);
  const auto start = page.find("\n## " + heading);
  return page.substr(start, page.find("\n## ", start + 1) - start);
}

TEST(Hosting, ThePageHasExactlyTheServersFlags) {
  auto documented =
      names_in(section_of_page("Every flag") + section_of_page("Limits", "protocol.md"), "--");
  documented.erase("---");
  EXPECT_EQ(documented,
            names_in(run_to_end({built_program("connectn-server"), "--help"}).output, "--"));
}

TEST(Hosting, ThePageHasExactlyTheServersMetrics) {
  const TestServer server({.flags = {"--metrics-port", "0"}});
  LineClient scraper(server.metrics_port(), {.read_welcome = false});
  scraper.send_bytes("GET /metrics HTTP/1.0\r\n\r\n");
  std::istringstream page(scraper.read_to_end());
  std::string families;
  for (std::string line; std::getline(page, line);) {
    if (line.starts_with("# TYPE")) families += line;
  }
  EXPECT_EQ(names_in(section_of_page("Watching it"), "connectn_"), names_in(families, "connectn_"));
}

TEST(Hosting, ABackupOfARunningServerRestoresItsGamesAndSeats) {
  TestServer server;
  LineClient ada(server.port());
  LineClient bo(server.port());
  const auto room = ada.ask<proto::Joined>(request::Create{}).room;
  const auto token = bo.ask<proto::Joined>(request::Join{.room = room}).token;
  const auto at_backup = ada.ask<proto::State>(request::Move{3});

  const std::string backup = server.folder().file("backup.db");
  const Finished sqlite =
      run_to_end({"sqlite3", server.database(), "VACUUM INTO '" + backup + "'"});
  ASSERT_EQ(sqlite.status, 0) << sqlite.errors;
  bo.ask<proto::State>(request::Move{0});

  ASSERT_EQ(server.stop(), 0);
  std::filesystem::rename(backup, server.database());
  server.restart();
  LineClient returning(server.port());
  returning.ask<proto::Joined>(request::Resume{room, token});
  EXPECT_EQ(returning.wait_for_state().board, at_backup.board);
  EXPECT_EQ(returning.ask<proto::State>(request::Move{3}).ply, 2);
}

TEST(Hosting, TheImagesHealthCheckFollowsTheServer) {
  TestServer server({.flags = {"--metrics-port", "0"}});
  const auto check = [&] {
    return run_to_end(
        {CONNECTN_SOURCE_DIR "/docker/healthcheck"}, "",
        {.environment = {{"CONNECTN_METRICS_PORT", std::to_string(server.metrics_port())}}});
  };
  EXPECT_EQ(check().status, 0);
  ASSERT_EQ(server.stop(), 0);
  EXPECT_EQ(check().status, 1);
}

TEST(Hosting, InstallsEachProgramApartWithManualPagesFromItsHelp) {
  const TempFolder prefix;
  const std::string tree = std::filesystem::path(CONNECTN_BIN_DIR).parent_path();
  const auto install = [&](const std::string& component) {
    const Finished cmake = run_to_end(
        {"cmake", "--install", tree, "--component", component, "--prefix", prefix.path()});
    EXPECT_EQ(cmake.status, 0) << cmake.errors;
  };
  const auto manual = [&](const std::string& name) {
    return run_to_end({"zcat", prefix.file("share/man/man6/" + name + ".6.gz")}).output;
  };

  install("client");
  EXPECT_EQ(run_to_end({prefix.file("bin/connectn"), "--version"}).status, 0);
  EXPECT_THAT(manual("connectn"), HasSubstr("create"));
  EXPECT_THAT(manual("connectn-create"), HasSubstr(R"(\-\-clock)"));
  EXPECT_FALSE(std::filesystem::exists(prefix.file("bin/connectn-server")));

  install("server");
  EXPECT_EQ(run_to_end({prefix.file("bin/connectn-server"), "--version"}).status, 0);
  EXPECT_THAT(manual("connectn-server"), HasSubstr(R"(\-\-tls\-cert)"));
  EXPECT_TRUE(std::filesystem::exists(prefix.file("lib/systemd/system/connectn-server.service")));
}

}  // namespace
}  // namespace connectn::test
