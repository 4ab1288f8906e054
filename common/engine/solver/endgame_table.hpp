#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

#include "common/engine/solver/score.hpp"
#include "common/engine/solver/table_memory.hpp"
#include "common/engine/solver/transposition_table.hpp"

namespace connectn::engine {

/// One thread's transposition table for positions close to the end of the game. Those are most of
/// the nodes, are cheap to prove again and are not needed for long. So the table is direct-mapped:
/// a key has one place, and always takes it. Like the main table, it keeps whole keys.
template <typename Word>
class EndgameTable {
 public:
  using Key = HashedKey<Word>;

  explicit EndgameTable(std::size_t bytes)
      : memory_(std::max(bytes, sizeof(Entry)), nullptr),
        entries_(reinterpret_cast<Entry*>(memory_.bytes().data()),
                 memory_.bytes().size() / sizeof(Entry)) {}

  /// Starts fetching what `find` will read.
  void prefetch(Key key) const { __builtin_prefetch(&entries_[index_of(key)]); }

  ScoreRange find(Key key) const {
    constexpr ScoreRange unknown = TranspositionTable<Word>::unknown;
    const Entry& entry = entries_[index_of(key)];
    // A mask is used because a branch on the table's contents cannot be predicted.
    const int hit = -static_cast<int>(entry.key == key.word);
    return {(entry.low & hit) | (unknown.low & ~hit), (entry.high & hit) | (unknown.high & ~hit)};
  }

  /// Adds to what is known. The nodes that it took play no part in what is kept.
  void store(Key key, ScoreRange range, std::uint64_t /*nodes*/) {
    const ScoreRange known = find(key);
    entries_[index_of(key)] = {key.word, static_cast<std::int16_t>(std::max(range.low, known.low)),
                               static_cast<std::int16_t>(std::min(range.high, known.high))};
  }

  void clear() { std::ranges::fill(entries_, Entry{}); }

 private:
  struct Entry {
    Word key;
    std::int16_t low;
    std::int16_t high;
  };

  std::size_t index_of(Key key) const {
    return static_cast<std::size_t>((std::uint64_t{key.hash} * entries_.size()) >> 32);
  }

  TableMemory memory_;
  std::span<Entry> entries_;
};

}  // namespace connectn::engine
