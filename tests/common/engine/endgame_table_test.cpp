#include "common/engine/solver/endgame_table.hpp"

#include <gtest/gtest.h>

namespace connectn::engine {
namespace {

/// Has room for one entry, so that all keys collide.
class EndgameTableTest : public testing::Test {
 protected:
  using Key = EndgameTable<WidestWord>::Key;
  static constexpr ScoreRange unknown = TranspositionTable<WidestWord>::unknown;

  EndgameTable<WidestWord> table_{1};
};

TEST_F(EndgameTableTest, CombinesBounds) {
  table_.store(Key(7), {-3, unknown.high}, 1);
  table_.store(Key(7), {unknown.low, 2}, 1);
  EXPECT_EQ(table_.find(Key(7)), (ScoreRange{-3, 2}));
  table_.clear();
  EXPECT_EQ(table_.find(Key(7)), unknown);
}

TEST_F(EndgameTableTest, KeepsNothingOfAnEntryThatItReplaces) {
  const Key other(WidestWord{7} | WidestWord{1} << (word_bits<WidestWord> - 1));
  table_.store(Key(7), {-3, 2}, 1);
  table_.store(other, {unknown.low, 5}, 1);
  EXPECT_EQ(table_.find(other), (ScoreRange{unknown.low, 5}));
  EXPECT_EQ(table_.find(Key(7)), unknown);
}

}  // namespace
}  // namespace connectn::engine
