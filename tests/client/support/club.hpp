#pragma once

#include <string>
#include <utility>

#include "tests/client/support/player.hpp"

namespace connectn::test {

/// A real server, and three devices that have it as their default.
class Club : public testing::Test {
 protected:
  explicit Club(ServerOptions options = {}) : server(std::move(options)) {
    for (Player* player : {&ada, &bo, &laptop})
      player->options.environment["CONNECTN_SERVER"] = server.address();
  }

  void register_both() const {
    ASSERT_EQ(ada.run({"register", "Ada"}).status, 0);
    ASSERT_EQ(bo.run({"register", "Bo"}).status, 0);
  }

  static std::string key_of(const Player& player) { return player.run({"whoami", "--key"}).output; }

  std::string admin(Command words) const {
    words.insert(words.begin(),
                 {built_program("connectn-server"), "admin", "--db", server.database()});
    const Finished finished = run_to_end(words);
    EXPECT_EQ(finished.status, 0) << finished.errors;
    return finished.output;
  }

  /// Ada makes it and Bo joins. Both then leave, with Ada to move. Returns its code.
  std::string start_slow_game(Command flags = {}) const {
    flags.insert(flags.begin(), {"create", "--days", "3"});
    const auto creator = ada.start(flags);
    creator->close_input();
    const std::string invite = invite_from(*creator);
    EXPECT_EQ(creator->wait(), 0);
    EXPECT_EQ(bo.run({"join", invite, "--name", "Bo"}).status, 0);
    return invite.substr(invite.rfind('/') + 1);
  }

  TestServer server;
  Player ada;
  Player bo;
  Player laptop;
};

}  // namespace connectn::test
