#pragma once

#include "client/commands/shared/parser.hpp"
#include "client/menu/over_under.hpp"

namespace connectn::client {

struct OverUnderCommand final : Command {
  std::optional<Guess> guess;

  void declare(Parser& parser) override {
    parser.positional("GUESS", "over, under or equal (default: ask)",
                      [this](std::string_view text) {
                        guess = parse_guess(text);
                        if (!guess) throw WrongCall("The guess must be over, under or equal.");
                      });
  }

  int run(Runner& runner, const GlobalFlags& flags) override {
    return print_activity(runner, PlayOverUnder{guess}, flags);
  }
};

}  // namespace connectn::client
