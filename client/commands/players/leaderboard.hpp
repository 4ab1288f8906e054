#pragma once

#include "client/commands/shared/common_arguments.hpp"

namespace connectn::client {

struct LeaderboardCommand final : Command {
  ShowLeaderboard leaderboard;

  void declare(Parser& parser) override {
    add_server(parser, leaderboard.server);
    parser.option("--season", "NAME", "A past season (default: the present one)",
                  [this](std::string_view text) { leaderboard.season = read_required_name(text); });
    add_list_output(parser, leaderboard.output);
  }

  int run(Runner& runner, const GlobalFlags& flags) override {
    return print_activity(runner, leaderboard, flags);
  }
};

}  // namespace connectn::client
