#include <fmt/format.h>

#include <cstdio>

#include "tests/common/engine/duel.hpp"
#include "tests/common/engine/tools/arguments.hpp"

int main(int argc, char** argv) {
  using namespace connectn;
  const test::Arguments arguments(
      argc, argv,
      "usage: level_match [ROWS COLS N [GAMES [POLLS]]]\n"
      "Plays each level against the one below: by default 200 games on 6 x 7, with 10 polls\n"
      "(about 10 ms) a move and three times that for level 5. Fails if a score is under 65%.\n");
  const Shape shape{arguments.number(0, 6), arguments.number(1, 7), arguments.number(2, 4)};
  const int games = arguments.number(3, 200);
  const int polls = arguments.number(4, 10);

  bool each_is_stronger = true;
  for (int level = engine::weakest_level + 1; level <= engine::strongest_level; ++level) {
    const test::MatchResult result = test::play_match(shape, level, games, polls);
    fmt::print("level {} against {}: {:5.1f}%  ({} won, {} drawn, {} lost)\n", level, level - 1,
               result.percent(), result.wins, result.draws, result.losses);
    std::fflush(stdout);
    each_is_stronger = each_is_stronger && result.percent() >= 65;
  }
  return each_is_stronger ? 0 : 1;
}
