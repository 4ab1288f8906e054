#pragma once

#include "client/commands/shared/common_arguments.hpp"
#include "client/plain/tasks/key_commands.hpp"

namespace connectn::client {

struct UnregisterCommand final : Command {
  std::optional<proto::Server> server;
  bool is_confirmed = false;

  void declare(Parser& parser) override {
    add_optional_server(parser, server, server_of_player_help);
    parser.flag("--yes", "Delete your player without asking", is_confirmed);
  }

  int run(Runner& runner, const GlobalFlags& flags) override {
    return runner.run([&](const Services& services, Console& console) {
      return unregister(services, console, server, flags.ca_file, is_confirmed);
    });
  }
};

}  // namespace connectn::client
