#pragma once

#include "client/commands/shared/common_arguments.hpp"

namespace connectn::client {

struct RejectCommand final : Command {
  RejectChallenge reject;

  void declare(Parser& parser) override {
    add_invite(parser, reject.invite);
    parser.flag("--block", "Take no more challenges from that player", reject.block);
  }

  int run(Runner& runner, const GlobalFlags& flags) override {
    return print_activity(runner, reject, flags);
  }
};

}  // namespace connectn::client
