#include "common/engine/lookahead/zugzwang.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "tests/support/property.hpp"

namespace connectn::engine {
namespace {

using test::pick;

/// A column's empty cells, from the top down.
using Stack = std::vector<Threatened>;

/// Plays out every order of moves, with no new threats: 1 if the mover wins, 0 or -1.
int outcome_of_filling(std::vector<Stack>& stacks, Role mover) {
  const auto is_won = [&](const Stack& stack) {
    return !stack.empty() && (stack.back() & threat_of(mover)) != 0;
  };
  if (std::ranges::any_of(stacks, is_won)) return 1;
  std::optional<int> best;
  for (Stack& stack : stacks) {
    if (stack.empty() || best == 1) continue;
    const Threatened cell = stack.back();
    stack.pop_back();
    best = std::max(best.value_or(-1), -outcome_of_filling(stacks, other(mover)));
    stack.push_back(cell);
  }
  return best.value_or(0);
}

TEST(Zugzwang, NamesWhoWinsWhenColumnsWithAThreatEachAreFilled) {
  test::for_all(300, [] {
    Zugzwang zugzwang(tuned_weights);
    std::vector<Stack> stacks;
    int empty_cells = 0;
    for (int columns = pick(1, 4); columns > 0; --columns) {
      const int height = pick(2, 3);
      std::vector<Threatened> cells(static_cast<std::size_t>(height));
      cells[static_cast<std::size_t>(pick(1, height - 1))] = static_cast<Threatened>(pick(0, 3));
      zugzwang.add_column(std::span(cells).subspan(1), is_odd_row(1, height));
      stacks.emplace_back(cells.rbegin(), cells.rend());
      empty_cells += height;
    }
    const Role mover = empty_cells % 2 == 0 ? Role::leader : Role::follower;
    const std::optional<Role> winner = zugzwang.winner();
    RC_ASSERT(outcome_of_filling(stacks, mover) == (winner ? (winner == mover ? 1 : -1) : 0));
  });
}

TEST(Zugzwang, AThreatJustAboveTheOtherSeatsCountsForNothing) {
  const std::vector cells{threat_of(Role::leader), threat_of(Role::follower)};
  Zugzwang both(tuned_weights);
  both.add_column(cells, false);
  Zugzwang lower_alone(tuned_weights);
  lower_alone.add_column(std::span(cells).first(1), false);
  EXPECT_EQ(both.winner(), std::nullopt);
  EXPECT_EQ(both.value(50), lower_alone.value(50));
}

}  // namespace
}  // namespace connectn::engine
