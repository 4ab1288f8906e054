#pragma once

#include "client/commands/shared/common_arguments.hpp"
#include "client/commands/shared/game_arguments.hpp"

namespace connectn::client {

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
    return take_seat(runner, {invite.server, proto::request::Join{invite.room, name}}, engine,
                     flags);
  }
};

}  // namespace connectn::client
