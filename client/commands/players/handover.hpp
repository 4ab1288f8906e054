#pragma once

#include "client/commands/players/printed_qr_code.hpp"
#include "client/commands/shared/common_arguments.hpp"
#include "client/platform/system/process.hpp"
#include "proto/messages/unicode.hpp"

namespace connectn::client {

struct HandoverCommand final : Command {
  /// Whether this is a server or a code depends on what is saved.
  std::string what;

  void declare(Parser& parser) override {
    parser.positional("WHAT",
                      "A server, to hand over all that you have there; or the code or invite of "
                      "one room or tournament (default: your usual server)",
                      [this](std::string_view text) { what = proto::trimmed(text); });
  }

  int run(Runner& runner, const GlobalFlags& flags) override {
    return runner.run([&](const Services& services, Console& console) {
      const auto offer = hand_over(services, console, what, flags.ca_file);
      if (!offer) return exit_failure;
      print_qr_code(console, flags, offer->invitation.link);
      return exit_success;
    });
  }
};

}  // namespace connectn::client
