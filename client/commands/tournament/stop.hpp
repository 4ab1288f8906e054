#include "client/commands/shared/common_arguments.hpp"
#include "client/commands/tournament/tournament_commands.hpp"

namespace connectn::client {
namespace {

struct TournamentStopCommand final : Command {
  proto::Invite invite;

  void declare(Parser& parser) override { add_invite(parser, invite, proto::InviteTo::tournament); }

  int run(Runner& runner, const GlobalFlags& /*flags*/) override {
    return run_tournament_task(runner, ControlTournament{invite, ControlTournament::Action::stop});
  }
};

}  // namespace

void add_tournament_stop_command(Parser& parser) {
  parser.add_command("stop", "End it now; the running games do not count",
                     std::make_unique<TournamentStopCommand>());
}

}  // namespace connectn::client
