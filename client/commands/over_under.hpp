#include "client/menu/over_under.hpp"
#include "client/commands/command_list.hpp"
#include "client/commands/shared/parser.hpp"

namespace connectn::client {
namespace {

struct OverUnderCommand final : Command {
  std::optional<Guess> guess;

  void declare(Parser& parser) override {
    parser.positional("GUESS", "over, under or equal (default: ask)",
                      [this](std::string_view text) {
                        guess = parse_guess(text);
                        if (!guess) throw WrongCall("The guess is over, under or equal.");
                      });
  }

  int run(Runner& runner, const GlobalFlags& flags) override {
    return print_activity(runner, PlayOverUnder{guess}, flags);
  }
};

}  // namespace

void add_over_under_command(Parser& parser) {
  parser.add_command("over-under",
                     "Guess whether a number from 1 to 10 is over, under or equal to 5",
                     std::make_unique<OverUnderCommand>());
}

}  // namespace connectn::client
