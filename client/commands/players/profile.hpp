#pragma once

#include "client/commands/shared/common_arguments.hpp"

namespace connectn::client {

struct ProfileCommand final : Command {
  ListGames list;

  void declare(Parser& parser) override {
    add_player_name(parser, list.player.emplace(), "A registered player");
    add_server(parser, list.server.emplace());
    add_limit(parser, list.limit);
    add_list_output(parser, list.output);
  }

  int run(Runner& runner, const GlobalFlags& flags) override {
    list.ca_file = flags.ca_file;
    return print_activity(runner, list, flags);
  }
};

}  // namespace connectn::client
