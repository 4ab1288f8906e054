#pragma once

#include "client/commands/shared/common_arguments.hpp"

namespace connectn::client {

struct RegisterCommand final : Command {
  SignIn sign_in;

  void declare(Parser& parser) override {
    add_player_name(parser, sign_in.name, "The name to take");
    add_server(parser, sign_in.server);
  }

  int run(Runner& runner, const GlobalFlags& flags) override {
    return print_activity(runner, sign_in, flags);
  }
};

}  // namespace connectn::client
