#include "client/commands/command_list.hpp"
#include "client/commands/shared/common_arguments.hpp"

namespace connectn::client {
namespace {

struct ProfileCommand final : Command {
  ListGames list;

  void declare(Parser& parser) override {
    add_player_name(parser, list.player.emplace(), "A registered player");
    add_server(parser, list.server.emplace());
    add_limit(parser, list.limit);
    add_list_format(parser, list.format);
  }

  int run(Runner& runner, const GlobalFlags& flags) override {
    list.ca_file = flags.ca_file;
    return print_activity(runner, list, flags);
  }
};

}  // namespace

void add_profile_command(Parser& parser) {
  parser.add_command("profile", "Print a player's rating and rated games",
                     std::make_unique<ProfileCommand>());
}

}  // namespace connectn::client
