#include "client/commands/command_list.hpp"
#include "client/commands/shared/common_arguments.hpp"

namespace connectn::client {
namespace {

struct WatchCommand final : Command {
  proto::Invite invite;

  void declare(Parser& parser) override { add_invite(parser, invite); }

  int run(Runner& runner, const GlobalFlags& flags) override {
    return runner.show(Entry{invite.server, proto::request::Watch{invite.room}}, flags);
  }
};

}  // namespace

void add_watch_command(Parser& parser) {
  parser.add_command("watch", "Watch a game", std::make_unique<WatchCommand>());
}

}  // namespace connectn::client
