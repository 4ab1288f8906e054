#include "client/commands/command_list.hpp"
#include "client/commands/shared/common_arguments.hpp"

namespace connectn::client {
namespace {

struct ListCommand final : Command {
  ListRooms list;

  void declare(Parser& parser) override {
    add_server(parser, list.server);
    add_list_format(parser, list.format);
  }

  int run(Runner& runner, const GlobalFlags& flags) override {
    return print_activity(runner, list, flags);
  }
};

}  // namespace

void add_list_command(Parser& parser) {
  parser.add_command("list", "Print a server's public rooms", std::make_unique<ListCommand>());
}

}  // namespace connectn::client
