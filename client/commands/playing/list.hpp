#pragma once

#include "client/commands/shared/common_arguments.hpp"

namespace connectn::client {

struct ListCommand final : Command {
  ListRooms list;

  void declare(Parser& parser) override {
    add_server(parser, list.server);
    add_list_output(parser, list.output);
  }

  int run(Runner& runner, const GlobalFlags& flags) override {
    return print_activity(runner, list, flags);
  }
};

}  // namespace connectn::client
