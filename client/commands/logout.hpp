#include "client/commands/command_list.hpp"
#include "client/commands/shared/common_arguments.hpp"
#include "client/plain/key_commands.hpp"

namespace connectn::client {
namespace {

struct LogoutCommand final : Command {
  LogOut log_out;

  void declare(Parser& parser) override {
    add_optional_server(parser, log_out.server,
                        "Needed only if you are registered on several servers");
  }

  int run(Runner& runner, const GlobalFlags& flags) override {
    return runner.run([&](const Services& services, Console& console) {
      return carry_out(services, console, log_out, flags.ca_file);
    });
  }
};

}  // namespace

void add_logout_command(Parser& parser) {
  parser.add_command("logout", "Forget your key for a server", std::make_unique<LogoutCommand>());
}

}  // namespace connectn::client
