#include "common/engine/solver/transposition_table.hpp"

#include <gtest/gtest.h>

namespace connectn::engine {
namespace {

using WideTable = TranspositionTable<WidestWord>;
constexpr std::size_t one_bucket = TableMemory::cache_line;

TEST(TranspositionTable, CombinesBounds) {
  WideTable table(one_bucket, nullptr);
  table.store(7, {-3, WideTable::unknown.high}, 1);
  table.store(7, {WideTable::unknown.low, 2}, 1);
  EXPECT_EQ(table.find(7), (ScoreRange{-3, 2}));
  table.clear();
  EXPECT_EQ(table.find(7), WideTable::unknown);
}

TEST(TranspositionTable, TellsApartKeysThatDifferInAnyOneBit) {
  WideTable table(one_bucket, nullptr);
  const WidestWord key = 0b101;
  table.store(key, {1, 1}, 1);
  for (int bit = 0; bit < word_bits<WidestWord>; ++bit) {
    EXPECT_EQ(table.find(key ^ (WidestWord{1} << bit)), WideTable::unknown) << "bit " << bit;
  }
}

TEST(TranspositionTable, KeepsWhatWasDearToProveUntilItIsOld) {
  WideTable table(one_bucket, nullptr);
  const auto flood = [&] {
    for (unsigned key = 2; key < 50; ++key) table.store(key, {0, 0}, 10);
  };
  table.store(1, {1, 1}, 1'000'000);
  flood();
  EXPECT_EQ(table.find(1), (ScoreRange{1, 1}));
  table.age();
  flood();
  EXPECT_EQ(table.find(1), WideTable::unknown);
}

}  // namespace
}  // namespace connectn::engine
