#include "client/commands/command_list.hpp"
#include "client/commands/shared/common_arguments.hpp"
#include "client/commands/shared/game_arguments.hpp"

namespace connectn::client {
namespace {

struct JoinCommand final : Command {
  proto::Invite invite;
  std::optional<std::string> name;
  std::optional<EngineSpec> engine;

  void declare(Parser& parser) override {
    add_invite(parser, invite);
    add_name(parser, name);
    add_timed_engine(parser, engine);
  }

  int run(Runner& runner, const GlobalFlags& flags) override {
    const Entry entry{.server = invite.server,
                      .request = proto::request::Join{invite.room, name},
                      .name_is_chosen = name.has_value()};
    return take_seat(runner, entry, engine, flags);
  }
};

}  // namespace

void add_join_command(Parser& parser) {
  parser.add_command("join", "Take the free seat in a room, or return to your own",
                     std::make_unique<JoinCommand>());
}

}  // namespace connectn::client
