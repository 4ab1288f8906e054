#pragma once

#include "client/commands/shared/common_arguments.hpp"
#include "client/plain/tasks/key_commands.hpp"
#include "client/platform/system/process.hpp"

namespace connectn::client {

struct UnblockCommand final : Command {
  std::string player;
  std::optional<proto::Server> server;

  void declare(Parser& parser) override {
    add_player_name(parser, player, "The player whose challenges you block");
    add_optional_server(parser, server, server_of_player_help);
  }

  int run(Runner& runner, const GlobalFlags& flags) override {
    return runner.run([&](const Services& services, Console& console) {
      const auto address = server_of_player(services, console, server, flags.ca_file);
      if (!address) return exit_failure;
      return tell_result(console, UnblockAttempt(services, *address, player))
          .value_or(exit_failure);
    });
  }
};

}  // namespace connectn::client
