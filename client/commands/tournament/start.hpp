#pragma once

#include "client/commands/shared/common_arguments.hpp"

namespace connectn::client {

struct TournamentStartCommand final : Command {
  proto::Invite invite;

  void declare(Parser& parser) override { add_invite(parser, invite, proto::InviteTo::tournament); }

  int run(Runner& runner, const GlobalFlags& /*flags*/) override {
    return run_tournament_task(runner, ControlTournament{invite, ControlTournament::Action::start});
  }
};

}  // namespace connectn::client
