#pragma once

#include "client/commands/shared/common_arguments.hpp"
#include "client/plain/tasks/wait_command.hpp"

namespace connectn::client {

struct WaitCommand final : Command {
  static constexpr double longest_timeout = 10'000'000;

  WaitForTurn wanted;

  void declare(Parser& parser) override {
    add_optional_server(parser, wanted.server,
                        "Only on this server (default: wherever you have a key or a seat)");
    parser.option(
        "--timeout", "SECONDS", "Give up after this long, with status 3; 0 checks once",
        [this](std::string_view text) { wanted.timeout = read_seconds(text, 0, longest_timeout); });
    parser.flag("--json", "Print a line of JSON for each move or challenge", wanted.as_json);
  }

  int run(Runner& runner, const GlobalFlags& flags) override {
    wanted.ca_file = flags.ca_file;
    return runner.run([&](const Services& services, Console& console) {
      return wait_for_turn(services, console, wanted);
    });
  }
};

}  // namespace connectn::client
