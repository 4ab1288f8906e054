#pragma once

#include <iostream>

#include "client/commands/shared/analysis_arguments.hpp"
#include "client/commands/shared/game_arguments.hpp"

namespace connectn::client {

struct SolveCommand final : Command {
  Shape shape;
  analysis::Options options;

  void declare(Parser& parser) override {
    add_board(parser, shape);
    add_search_options(parser, options);
  }

  int run(Runner& /*runner*/, const GlobalFlags& /*flags*/) override {
    return analysis::solve(shape, options, std::cin, analysis::standard_console());
  }
};

}  // namespace connectn::client
