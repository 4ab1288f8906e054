#include "client/commands/command_list.hpp"
#include "client/commands/shared/common_arguments.hpp"
#include "client/plain/key_commands.hpp"

namespace connectn::client {
namespace {

struct LoginCommand final : Command {
  LogIn log_in;

  void declare(Parser& parser) override { add_server(parser, log_in.server); }

  int run(Runner& runner, const GlobalFlags& flags) override {
    return runner.run([&](const Services& services, Console& console) {
      return carry_out(services, console, log_in, flags.ca_file);
    });
  }
};

}  // namespace

void add_login_command(Parser& parser) {
  parser.add_command("login", "Be your registered player here too; the key is typed or piped in",
                     std::make_unique<LoginCommand>());
}

}  // namespace connectn::client
