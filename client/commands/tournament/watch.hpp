#include "client/commands/shared/common_arguments.hpp"
#include "client/commands/tournament/tournament_commands.hpp"

namespace connectn::client {
namespace {

struct TournamentWatchCommand final : Command {
  proto::Invite invite;

  void declare(Parser& parser) override { add_invite(parser, invite, proto::InviteTo::tournament); }

  int run(Runner& runner, const GlobalFlags& flags) override {
    return runner.show(VisitTournament{invite}, flags);
  }
};

}  // namespace

void add_tournament_watch_command(Parser& parser) {
  parser.add_command("watch", "Follow the standings and the games",
                     std::make_unique<TournamentWatchCommand>());
}

}  // namespace connectn::client
