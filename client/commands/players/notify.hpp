#pragma once

#include "client/commands/players/printed_qr_code.hpp"
#include "client/commands/shared/common_arguments.hpp"
#include "client/plain/tasks/key_commands.hpp"
#include "client/platform/system/process.hpp"
#include "proto/messages/unicode.hpp"

namespace connectn::client {

struct NotifyCommand final : Command {
  std::optional<bool> on;
  std::optional<proto::Server> server;

  void declare(Parser& parser) override {
    // The two words may come in either order. A host that is called "on" needs its port.
    const auto read = [&](std::string_view text) {
      const std::string word = proto::ascii_lower(proto::trimmed(text));
      const bool is_switch = word == "on" || word == "off";
      if (is_switch ? on.has_value() : server.has_value()) {
        throw WrongCall("Give on or off, and at most one server.");
      }
      if (is_switch) {
        on = word == "on";
      } else {
        server = read_server(text, parser.flags());
      }
    };
    parser.positional("SWITCH", "on, which also sends a test message, or off (default: only show)",
                      read);
    parser.positional("SERVER", server_of_player_help, read);
  }

  int run(Runner& runner, const GlobalFlags& flags) override {
    return runner.run([&](const Services& services, Console& console) {
      const auto address = server_of_player(services, console, server, flags.ca_file);
      if (!address) return exit_failure;
      const auto setup = await_answer(console, PhoneAttempt(services, {*address, on}));
      if (!setup) return report_failure(console, setup.error()).value_or(exit_failure);
      console.say(setup->text());
      print_qr_code(console, flags, setup->url);
      return exit_success;
    });
  }
};

}  // namespace connectn::client
