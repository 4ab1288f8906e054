#include "client/commands/command_list.hpp"
#include "client/commands/shared/common_arguments.hpp"
#include "client/plain/key_commands.hpp"

namespace connectn::client {
namespace {

struct WhoamiCommand final : Command {
  WhoAmI who_am_i;

  void declare(Parser& parser) override {
    add_optional_server(parser, who_am_i.server,
                        "Needed only if you are registered on several servers");
    parser.flag("--key", "Print only your key", who_am_i.shows_key);
  }

  int run(Runner& runner, const GlobalFlags& flags) override {
    return runner.run([&](const Services& services, Console& console) {
      return carry_out(services, console, who_am_i, flags.ca_file);
    });
  }
};

}  // namespace

void add_whoami_command(Parser& parser) {
  parser.add_command("whoami", "Print your name and rating on each server",
                     std::make_unique<WhoamiCommand>());
}

}  // namespace connectn::client
