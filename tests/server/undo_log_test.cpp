#include "server/core/world/undo_log.hpp"

#include <gtest/gtest.h>

#include <memory>
#include <string>
#include <vector>

namespace connectn::test {
namespace {

TEST(UndoLog, RevertsChangesOfAnyTypeNewestFirst) {
  server::UndoLog undo;
  int count = 1;
  std::vector<std::string> names{"Ada"};
  names.reserve(2);
  undo.save(count);
  count = 2;
  names.emplace_back("Bo");
  undo.on_revert([&] {
    EXPECT_EQ(names.back(), "Bo");
    EXPECT_EQ(count, 2);
    names.pop_back();
  });
  undo.save(names.back());
  names.back() = "Cy";
  undo.save(count);
  count = 3;

  undo.revert();
  EXPECT_EQ(count, 1);
  EXPECT_EQ(names, std::vector<std::string>{"Ada"});
}

TEST(UndoLog, RevertsNoFurtherThanTheLastKeep) {
  server::UndoLog undo;
  int count = 1;
  undo.save(count);
  count = 2;
  undo.keep();
  undo.save(count);
  count = 3;
  undo.revert();
  undo.revert();
  EXPECT_EQ(count, 2);
}

TEST(UndoLog, HoldsNoMoreCopiesAfterATransactionThanItWasToldTo) {
  auto player = std::make_shared<int>();
  server::UndoLog undo;
  const auto copies_left = [&] {
    for (int saved = 0; saved < 5; ++saved) undo.save(player);
    undo.keep();
    return player.use_count() - 1;
  };
  EXPECT_EQ(copies_left(), 0);
  undo.keep_spare_copies<std::shared_ptr<int>>(2);
  EXPECT_EQ(copies_left(), 2);
}

TEST(UndoLog, CopiesIntoTheMemoryOfASpareCopy) {
  server::UndoLog undo;
  undo.keep_spare_copies<std::vector<int>>(1);
  const auto capacity_of_copy = [&](const std::vector<int>& moves) {
    std::size_t capacity = 0;
    undo.save(moves, [&](const std::vector<int>& copy) { capacity = copy.capacity(); });
    undo.revert();
    return capacity;
  };
  const std::size_t first = capacity_of_copy(std::vector<int>(100));
  EXPECT_EQ(capacity_of_copy({3}), first);
}

}  // namespace
}  // namespace connectn::test
