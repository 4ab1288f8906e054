#pragma once

#include <ostream>

#include "client/commands/shared/analysis_arguments.hpp"
#include "client/platform/system/process.hpp"
#include "client/review/positions.hpp"
#include "proto/text/wording.hpp"

namespace connectn::client {

struct AnalyzeCommand final : Command {
  GameOrPosition source;
  analysis::Options options;

  void declare(Parser& parser) override {
    add_game_or_position(parser, source, "POSITION", IllegalPosition::is_a_mistake);
    add_search_options(parser, options);
  }

  int run(Runner& runner, const GlobalFlags& /*flags*/) override {
    if (source.position) {
      return analysis::analyze_position(source.shape, source.text, options,
                                        analysis::standard_console());
    }
    // The search handles Ctrl-C itself, so it starts only after the task and its event loop are
    // over.
    const auto record = load_game(runner, source);
    return record ? analyze_record(*record, options) : record.error();
  }

 private:
  static int analyze_record(const proto::Record& record, const analysis::Options& options) {
    const analysis::Console console = analysis::standard_console();
    if (!is_open_to_analysis(record)) {
      console.err << "That game is still being played, and analysis is for after it."
                  << (record.game > 1 ? " Choose an earlier one with --game.\n" : "\n");
      return exit_failure;
    }
    const analysis::PlayedGame game{
        record.shape,
        record.first,
        record.moves,
        {proto::name_of(record.players, Seat::x), proto::name_of(record.players, Seat::o)},
        record.details.rules,
        record.details.swapped};
    return analysis::analyze_game(game, options, console);
  }
};

}  // namespace connectn::client
