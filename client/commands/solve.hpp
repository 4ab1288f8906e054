#include <iostream>

#include "client/commands/command_list.hpp"
#include "client/commands/shared/analysis_arguments.hpp"
#include "client/commands/shared/game_arguments.hpp"

namespace connectn::client {
namespace {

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

}  // namespace

void add_solve_command(Parser& parser) {
  parser.add_command("solve", "Read one position a line, and print each with its exact score",
                     std::make_unique<SolveCommand>());
}

}  // namespace connectn::client
