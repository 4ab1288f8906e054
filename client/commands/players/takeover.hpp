#pragma once

#include "client/commands/shared/common_arguments.hpp"
#include "client/platform/system/tty.hpp"

namespace connectn::client {

struct TakeoverCommand final : Command {
  HandoverLink link;
  bool may_change_player = false;

  void declare(Parser& parser) override {
    add_server_and_code(
        parser, "LINK", "The link or SERVER/CODE that the other device has shown",
        [&](std::string_view text) { link = read_handover_link(text, parser.flags()); });
    parser.flag("--yes", "If you are logged in there as another player, switch without asking",
                may_change_player);
  }

  int run(Runner& runner, const GlobalFlags& flags) override {
    const auto [status, next] = run_takeover(runner, link, may_change_player);
    // A script only saves the seat. With `join`, it plays on.
    const bool is_person =
        is_terminal(StandardStream::input) && is_terminal(StandardStream::output);
    return next && is_person ? runner.show(*next, flags) : status;
  }
};

}  // namespace connectn::client
