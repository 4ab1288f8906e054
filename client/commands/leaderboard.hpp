#include "client/commands/command_list.hpp"
#include "client/commands/shared/common_arguments.hpp"

namespace connectn::client {
namespace {

struct LeaderboardCommand final : Command {
  ShowLeaderboard leaderboard;

  void declare(Parser& parser) override {
    add_server(parser, leaderboard.server);
    add_list_format(parser, leaderboard.format);
  }

  int run(Runner& runner, const GlobalFlags& flags) override {
    return print_activity(runner, leaderboard, flags);
  }
};

}  // namespace

void add_leaderboard_command(Parser& parser) {
  parser.add_command("leaderboard", "Print a server's best players",
                     std::make_unique<LeaderboardCommand>());
}

}  // namespace connectn::client
