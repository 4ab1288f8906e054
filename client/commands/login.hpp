#pragma once

#include "client/commands/shared/common_arguments.hpp"
#include "client/plain/key_commands.hpp"

namespace connectn::client {

struct LoginCommand final : Command {
  proto::Server server;

  void declare(Parser& parser) override { add_server(parser, server); }

  int run(Runner& runner, const GlobalFlags& /*flags*/) override {
    return runner.run([&](const Services& services, Console& console) {
      return log_in_by_key(services, console, server);
    });
  }
};

}  // namespace connectn::client
