#pragma once

#include "client/commands/shared/common_arguments.hpp"
#include "client/commands/shared/game_arguments.hpp"

namespace connectn::client {

struct JoinCommand final : Command {
  proto::Invite invite;
  /// A link from another device of the user's, given in place of an invite.
  std::optional<HandoverLink> handover;
  std::optional<std::string> name;
  std::optional<EngineSpec> engine;

  void declare(Parser& parser) override {
    add_server_and_code(parser, "INVITE",
                        "SERVER/CODE or a link, as the room's creator was shown it",
                        [&](std::string_view text) {
                          if (is_handover_link(text)) {
                            handover = read_handover_link(text, parser.flags());
                          } else {
                            invite = read_invite(text, parser.flags());
                          }
                        });
    add_name(parser, name);
    add_timed_engine(parser, engine);
    parser.check([this] {
      if (handover && (name || engine)) {
        throw WrongCall("That is a handover link, which takes neither --name nor --engine.");
      }
    });
  }

  int run(Runner& runner, const GlobalFlags& flags) override {
    if (handover) {
      const auto [status, next] = run_takeover(runner, *handover, /*may_change_player=*/false);
      return next ? runner.show(*next, flags) : status;
    }
    return take_seat(runner, {invite.server, proto::request::Join{invite.room, name}}, engine,
                     flags);
  }
};

}  // namespace connectn::client
