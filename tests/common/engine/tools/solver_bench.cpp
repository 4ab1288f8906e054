#include <fmt/format.h>

#include <cstdio>
#include <fstream>
#include <limits>
#include <sstream>
#include <string>

#include "client/platform/system/huge_pages.hpp"
#include "common/engine/solver/solver.hpp"
#include "common/game/notation.hpp"
#include "tests/common/engine/tools/arguments.hpp"

int main(int argc, char** argv) {
  using namespace connectn;
  const test::Arguments arguments(
      argc, argv,
      "usage: solver_bench FILE [COUNT [ROWS COLS N]]\n"
      "Solves the first COUNT lines of FILE, each `POSITION SCORE`, on 6 x 7 by default, and\n"
      "prints the mean processor time and nodes. The 64 MB table is emptied before each position,\n"
      "outside the time. Fails if a score differs.\n");
  std::ifstream file{std::string(arguments.text(0))};
  if (!file) arguments.refuse(fmt::format("cannot read {}", arguments.text(0)));
  const int count = arguments.number(1, std::numeric_limits<int>::max());
  const Shape shape{arguments.number(2, 6), arguments.number(3, 7), arguments.number(4, 4)};
  if (!engine::Solver::fits(shape)) arguments.refuse("the board is too large for the solver");

  engine::Solver solver(std::size_t{64} << 20, client::ask_for_huge_pages);
  engine::Effort no_effort;
  no_effort.allow(0);
  solver.solve(Board(shape), Seat::x, no_effort);  // Allocates the table.

  engine::Effort effort;
  double seconds = 0;
  int solved = 0;
  int wrong = 0;
  for (std::string line; solved < count && std::getline(file, line); ++solved) {
    std::string position;
    int expected = 0;
    const bool scored = static_cast<bool>(std::istringstream(line) >> position >> expected);
    const auto board = parse_position(position, shape);
    if (!scored || !board || board->winner() || board->full()) {
      arguments.refuse(fmt::format("line {} is not a game in progress and its score", solved + 1));
    }
    solver.clear_table();
    const double start = test::cpu_seconds();
    const int score = solver.solve(*board, seat_to_move(*board), effort).low;
    seconds += test::cpu_seconds() - start;
    if (score == expected) continue;
    fmt::print(stderr, "{} scores {}, not {}\n", position, score, expected);
    ++wrong;
  }
  if (solved == 0) arguments.refuse("the file has no positions");

  const auto nodes = static_cast<double>(effort.spent());
  fmt::print("{} positions, {} wrong; each {:.3f} ms and {:.0f} nodes; {:.1f} million nodes/s\n",
             solved, wrong, 1000 * seconds / solved, nodes / solved, nodes / seconds / 1e6);
  return wrong == 0 ? 0 : 1;
}
