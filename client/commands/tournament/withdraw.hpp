#include "client/commands/shared/common_arguments.hpp"
#include "client/commands/tournament/tournament_commands.hpp"

namespace connectn::client {
namespace {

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

}  // namespace

void add_tournament_withdraw_command(Parser& parser) {
  parser.add_command("withdraw", "Take an entry out",
                     std::make_unique<TournamentWithdrawCommand>());
}

}  // namespace connectn::client
