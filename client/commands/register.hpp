#include "client/commands/command_list.hpp"
#include "client/commands/shared/common_arguments.hpp"

namespace connectn::client {
namespace {

struct RegisterCommand final : Command {
  SignIn sign_in;

  void declare(Parser& parser) override {
    add_player_name(parser, sign_in.name, "The name to take");
    add_server(parser, sign_in.server);
  }

  int run(Runner& runner, const GlobalFlags& flags) override {
    return print_activity(runner, sign_in, flags);
  }
};

}  // namespace

void add_register_command(Parser& parser) {
  parser.add_command("register", "Take a name on a server, for rated games and other devices",
                     std::make_unique<RegisterCommand>());
}

}  // namespace connectn::client
