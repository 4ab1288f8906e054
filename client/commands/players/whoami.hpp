#pragma once

#include "client/commands/shared/common_arguments.hpp"
#include "client/plain/tasks/key_commands.hpp"

namespace connectn::client {

struct WhoamiCommand final : Command {
  std::optional<proto::Server> server;
  bool shows_key = false;

  void declare(Parser& parser) override {
    add_optional_server(parser, server, server_of_player_help);
    parser.flag("--key", "Print only your key", shows_key);
  }

  int run(Runner& runner, const GlobalFlags& flags) override {
    return runner.run([&](const Services& services, Console& console) {
      return shows_key ? print_key(services, console, server, flags.ca_file)
                       : who_am_i(services, console, server, flags.ca_file);
    });
  }
};

}  // namespace connectn::client
