#pragma once

#include "client/commands/shared/common_arguments.hpp"

namespace connectn::client {

struct TournamentWithdrawCommand final : Command {
  WithdrawEntry entry;

  void declare(Parser& parser) override {
    add_invite(parser, entry.invite, proto::InviteTo::tournament);
    parser.option("--name", "NAME", "Which entry, if you have several", name_into(entry.name));
  }

  int run(Runner& runner, const GlobalFlags& /*flags*/) override {
    return run_tournament_task(runner, entry);
  }
};

}  // namespace connectn::client
