#pragma once

#include "client/commands/shared/common_arguments.hpp"
#include "client/plain/tasks/key_commands.hpp"

namespace connectn::client {

struct LogoutCommand final : Command {
  std::optional<proto::Server> server;

  void declare(Parser& parser) override {
    add_optional_server(parser, server, server_of_player_help);
  }

  int run(Runner& runner, const GlobalFlags& flags) override {
    return runner.run([&](const Services& services, Console& console) {
      return log_out(services, console, server, flags.ca_file);
    });
  }
};

}  // namespace connectn::client
