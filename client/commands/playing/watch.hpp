#pragma once

#include "client/commands/shared/common_arguments.hpp"

namespace connectn::client {

struct WatchCommand final : Command {
  proto::Invite invite;

  void declare(Parser& parser) override { add_invite(parser, invite); }

  int run(Runner& runner, const GlobalFlags& flags) override {
    return runner.show(Entry{invite.server, proto::request::Watch{invite.room}}, flags);
  }
};

}  // namespace connectn::client
