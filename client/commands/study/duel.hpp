#pragma once

#include <limits>

#include "client/commands/shared/common_arguments.hpp"
#include "client/commands/shared/game_arguments.hpp"
#include "client/engines/duel_command.hpp"

namespace connectn::client {

struct DuelCommand final : Command {
  static constexpr int most_duel_games = 1'000'000;
  static constexpr int most_duel_jobs = 64;
  static constexpr int most_overage_seconds = 3'600;

  DuelSettings duel{.seed = random_seed()};

  void declare(Parser& parser) override {
    const auto engine_into = [](EngineSpec& engine) {
      return [&engine](std::string_view text) { engine = read_engine(text); };
    };
    parser
        .positional("A", "A command such as \"python3 bot.py\", or level:1 to 5",
                    engine_into(duel.engines.x))
        .required();
    parser
        .positional("B", "The engine to measure the first one against", engine_into(duel.engines.o))
        .required();
    add_board(parser, duel.shape);
    parser.option("--games", "COUNT", "How many games (default: 100)",
                  count_into(duel.games, 1, most_duel_games));
    add_move_time(parser, [this](Millis time) {
      duel.engines.x.move_time = duel.engines.o.move_time = time;
    });
    parser.option("--overage", "SECONDS",
                  "Extra time in each game for an engine that asks for it (default: 60)",
                  count_into(duel.overage_seconds, 0, most_overage_seconds));
    add_random_opening(parser, duel.opening_plies);
    parser.option("--seed", "NUMBER", "Repeats the openings of an earlier duel",
                  count_into(duel.seed, 0, std::numeric_limits<int>::max()));
    parser.option("--jobs", "COUNT", "How many games at once (default: 1)",
                  count_into(duel.jobs, 1, most_duel_jobs));
    parser.flag("--json", "Print one line of JSON, with every game's moves", duel.json);
  }

  int run(Runner& /*runner*/, const GlobalFlags& /*flags*/) override {
    return run_duel(duel, analysis::standard_console());
  }
};

}  // namespace connectn::client
