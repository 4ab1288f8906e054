#pragma once

#include "client/commands/shared/common_arguments.hpp"
#include "client/plain/tasks/key_commands.hpp"

namespace connectn::client {

struct LoginCommand final : Command {
  proto::Server server;
  /// A link from another device of the user's, given in place of a server.
  std::optional<HandoverLink> handover;

  void declare(Parser& parser) override {
    const auto read = [&](std::string_view text) {
      if (is_handover_link(text)) {
        handover = read_handover_link(text, parser.flags());
      } else {
        server = read_server(text, parser.flags());
      }
    };
    parser.positional("SERVER", server_help, read).by_default(default_server());
  }

  int run(Runner& runner, const GlobalFlags& /*flags*/) override {
    if (handover) return run_takeover(runner, *handover, /*may_change_player=*/false).status;
    return runner.run([&](const Services& services, Console& console) {
      return log_in_by_key(services, console, server);
    });
  }
};

}  // namespace connectn::client
