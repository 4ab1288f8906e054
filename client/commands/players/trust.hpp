#pragma once

#include "client/commands/shared/common_arguments.hpp"
#include "client/plain/tasks/key_commands.hpp"

namespace connectn::client {

struct TrustCommand final : Command {
  proto::Server server;

  void declare(Parser& parser) override { add_server(parser, server); }

  int run(Runner& runner, const GlobalFlags& /*flags*/) override {
    return runner.run([&](const Services& services, Console& console) {
      return trust_server(services, console, server);
    });
  }
};

}  // namespace connectn::client
