#include "client/commands/shared/common_arguments.hpp"
#include "client/commands/tournament/tournament_commands.hpp"

namespace connectn::client {
namespace {

struct TournamentStandingsCommand final : Command {
  ShowStandings standings;

  void declare(Parser& parser) override {
    add_invite(parser, standings.invite, proto::InviteTo::tournament);
    add_list_format(parser, standings.format);
  }

  int run(Runner& runner, const GlobalFlags& /*flags*/) override {
    return run_tournament_task(runner, standings);
  }
};

}  // namespace

void add_tournament_standings_command(Parser& parser) {
  parser.add_command("standings", "Print the standings",
                     std::make_unique<TournamentStandingsCommand>());
}

}  // namespace connectn::client
