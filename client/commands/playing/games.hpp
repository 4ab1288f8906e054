#pragma once

#include "client/commands/shared/common_arguments.hpp"

namespace connectn::client {

struct GamesCommand final : Command {
  ListGames list;

  void declare(Parser& parser) override {
    add_optional_server(
        parser, list.server,
        "Only those on this server (default: wherever you have played, and local games)");
    add_limit(parser, list.limit);
    add_list_output(parser, list.output);
  }

  int run(Runner& runner, const GlobalFlags& flags) override {
    list.ca_file = flags.ca_file;
    return print_activity(runner, list, flags);
  }
};

}  // namespace connectn::client
