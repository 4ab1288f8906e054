#include "common/engine/solver/transposition_table.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "common/engine/search/seeded_random.hpp"
#include "common/engine/search/threads.hpp"

namespace connectn::engine {
namespace {

using WideTable = TranspositionTable<WidestWord>;
using Key = WideTable::Key;
constexpr std::size_t one_bucket = TableMemory::cache_line;

TEST(TranspositionTable, CombinesBounds) {
  WideTable table(one_bucket, nullptr);
  table.store(Key(7), {-3, WideTable::unknown.high}, 1);
  table.store(Key(7), {WideTable::unknown.low, 2}, 1);
  EXPECT_EQ(table.find(Key(7)), (ScoreRange{-3, 2}));
  table.clear();
  EXPECT_EQ(table.find(Key(7)), WideTable::unknown);
}

TEST(TranspositionTable, TellsApartKeysThatDifferInAnyOneBit) {
  WideTable table(one_bucket, nullptr);
  const WidestWord key = 0b101;
  table.store(Key(key), {1, 1}, 1);
  for (int bit = 0; bit < word_bits<WidestWord>; ++bit) {
    EXPECT_EQ(table.find(Key(key ^ (WidestWord{1} << bit))), WideTable::unknown) << "bit " << bit;
  }
}

TEST(TranspositionTable, KeepsWhatWasDearToProveUntilItIsOld) {
  WideTable table(one_bucket, nullptr);
  const auto flood = [&] {
    for (unsigned key = 2; key < 50; ++key) table.store(Key(key), {0, 0}, 10);
  };
  table.store(Key(1), {1, 1}, 1'000'000);
  flood();
  EXPECT_EQ(table.find(Key(1)), (ScoreRange{1, 1}));
  table.age();
  flood();
  EXPECT_EQ(table.find(Key(1)), WideTable::unknown);
}

TEST(TranspositionTable, GrowsWhenCrowdedAndForgetsNothingByIt) {
  // No power of two, so that the last bucket in use is a special case.
  WideTable table(5 * WideTable::first_bytes - one_bucket, nullptr);
  const std::size_t first_capacity = table.capacity();
  const auto score_of = [](unsigned key) { return ScoreRange{-1, static_cast<int>(key % 20)}; };
  std::vector<unsigned> keys;
  EXPECT_FALSE(table.is_crowded());
  for (unsigned key = 1; key < first_capacity; ++key) {
    table.store(Key(key), score_of(key), 1);
    keys.push_back(key);
  }
  EXPECT_TRUE(table.is_crowded());
  const auto is_missing = [&](unsigned key) { return table.find(Key(key)) != score_of(key); };
  std::erase_if(keys, is_missing);
  ASSERT_GT(keys.size(), first_capacity / 2);

  while (table.can_grow()) table.grow();
  EXPECT_GT(table.capacity(), 7 * first_capacity);
  EXPECT_FALSE(table.is_crowded());
  EXPECT_EQ(std::ranges::count_if(keys, is_missing), 0);

  table.clear();
  EXPECT_EQ(table.capacity(), first_capacity);
  while (table.can_grow()) table.grow();
  EXPECT_TRUE(std::ranges::all_of(keys, is_missing));
}

TEST(TranspositionTable, NeverMixesUpWhatThreadsWriteToOneBucket) {
  WideTable table(one_bucket, nullptr, Sharing::many_threads);
  std::atomic<int> hits = 0;
  std::atomic<int> false_hits = 0;
  // Each half of a key is shared with other keys, so a torn one would be mistaken for those.
  const auto key_of = [](int score) {
    return static_cast<WidestWord>(score / 3 + 1) << (word_bits<WidestWord> / 2) |
           static_cast<WidestWord>(score % 3);
  };
  start_threads(4, [&](std::size_t thread) {
    SeededRandom random(thread);
    for (int round = 0; round < 30'000; ++round) {
      const int stored = random.below(9);
      table.store(Key(key_of(stored)), {stored, stored}, 1);
      const int wanted = random.below(9);
      const ScoreRange found = table.find(Key(key_of(wanted)));
      if (found != WideTable::unknown) ++(found == ScoreRange{wanted, wanted} ? hits : false_hits);
    }
  }).clear();
  EXPECT_GT(hits, 0);
  EXPECT_EQ(false_hits, 0);
}

}  // namespace
}  // namespace connectn::engine
