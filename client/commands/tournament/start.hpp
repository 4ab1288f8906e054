#include "client/commands/shared/common_arguments.hpp"
#include "client/commands/tournament/tournament_commands.hpp"

namespace connectn::client {
namespace {

struct TournamentStartCommand final : Command {
  proto::Invite invite;

  void declare(Parser& parser) override { add_invite(parser, invite, proto::InviteTo::tournament); }

  int run(Runner& runner, const GlobalFlags& /*flags*/) override {
    return run_tournament_task(runner, ControlTournament{invite, ControlTournament::Action::start});
  }
};

}  // namespace

void add_tournament_start_command(Parser& parser) {
  parser.add_command("start", "Start a tournament that you organized",
                     std::make_unique<TournamentStartCommand>());
}

}  // namespace connectn::client
