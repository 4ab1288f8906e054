#pragma once

#include "client/commands/shared/common_arguments.hpp"

namespace connectn::client {

struct TournamentWatchCommand final : Command {
  proto::Invite invite;

  void declare(Parser& parser) override { add_invite(parser, invite, proto::InviteTo::tournament); }

  int run(Runner& runner, const GlobalFlags& flags) override {
    return runner.show(VisitTournament{invite}, flags);
  }
};

}  // namespace connectn::client
