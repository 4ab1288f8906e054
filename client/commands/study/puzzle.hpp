#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include "client/commands/shared/common_arguments.hpp"
#include "client/commands/shared/game_arguments.hpp"
#include "client/plain/pages/plain_trainer.hpp"

namespace connectn::client {

struct PuzzleCommand final : Command {
  static constexpr int most_printed_puzzles = 1'000'000;

  SolvePuzzles puzzles{.seed = random_seed()};
  std::string position;
  bool daily = false;
  bool lesson = false;
  bool mine = false;
  bool as_json = false;
  int count = 1;

  void declare(Parser& parser) override {
    const Argument& given = parser.positional(
        "POSITION", "A shared puzzle: its link, its moves such as 2233, or a drawn board",
        [this](std::string_view text) { position = text; });
    const BoardFlags board = add_board(parser, puzzles.shape);
    const Argument& level = parser.option(
        "--level", "LEVEL",
        "From 1 (a win in 2) to 5 (default: yours, which follows your results; 1 with --json)",
        count_into(puzzles.level, 1, puzzle::highest_level));
    const Argument& seed =
        parser.option("--seed", "NUMBER", "The same seed and level give the same puzzles",
                      count_into(puzzles.seed, 0, std::numeric_limits<int>::max()));
    const std::array kinds{
        &given,
        &std::as_const(
            parser.flag("--daily", "The puzzle of the day, the same for everybody", daily)),
        &std::as_const(
            parser.flag("--lesson", "The first lesson: threats, and odd and even rows", lesson)),
        &std::as_const(parser.flag("--mine", "Your own mistakes, from your latest games", mine))};
    const Argument& json =
        parser.flag("--json", "Print puzzles, one a line, and ask nothing", as_json);
    const Argument& counted =
        parser
            .option("--count", "COUNT", "How many puzzles to print (default: 1)",
                    count_into(count, 1, most_printed_puzzles))
            .needs(json);
    parser.check([&, board, kinds] {
      const auto kinds_given = std::ranges::count_if(kinds, &Argument::is_given);
      if (kinds_given > 1)
        throw WrongCall("Give only one of a position, --daily, --lesson and --mine.");
      if (kinds_given == 0) return;
      for (const Argument* flag : {&level, &seed}) {
        flag->refuse_if_given(
            "This flag chooses new puzzles, so it cannot be combined with a position, --daily, "
            "--lesson or --mine.");
      }
      if (lesson) json.refuse_if_given("The lesson is interactive, and cannot be printed as JSON.");
      if (!mine && count > 1) counted.refuse("A position or --daily gives only one puzzle.");
      for (const Argument* flag : board) {
        if (lesson || mine) flag->refuse_if_given("Those positions have their own boards.");
      }
      if (given.is_given()) puzzles.position = read_position(position, puzzles.shape, board);
    });
  }

  int run(Runner& runner, const GlobalFlags& flags) override {
    if (daily) puzzles.day = today();
    // What a script gets must not depend on how well its user has been doing.
    if (as_json && !puzzles.level) puzzles.level = 1;
    Training training = puzzles;
    if (lesson) training = TakeLesson{};
    if (mine) training = RetryMistakes{flags.ca_file, as_json};
    if (!as_json) return runner.show(training, flags);
    return runner.run([&](const Services& services, Console& console) {
      return print_puzzles(console, *exercises_for(services, training), count);
    });
  }
};

}  // namespace connectn::client
