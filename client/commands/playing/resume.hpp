#pragma once

#include "client/commands/shared/common_arguments.hpp"

namespace connectn::client {

struct ResumeCommand final : Command {
  /// Without an invite, the latest unfinished game is resumed.
  std::optional<proto::Invite> invite;
  bool names_server = false;

  void declare(Parser& parser) override {
    parser.positional("CODE", "The room's code, or its invite (default: your latest game)",
                      [&](std::string_view text) {
                        invite = read_invite(text, parser.flags());
                        names_server = text.contains('/');
                      });
  }

  int run(Runner& runner, const GlobalFlags& flags) override {
    const proto::Invite room = invite.value_or(proto::Invite{.server = {.ca_file = flags.ca_file}});
    return runner.show(Entry{.server = room.server,
                             .request = proto::request::Resume{room.room},
                             .server_is_chosen = names_server},
                       flags);
  }
};

}  // namespace connectn::client
