#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>

#include "common/engine/solver/score.hpp"
#include "common/engine/solver/table_memory.hpp"
#include "common/engine/solver/word.hpp"

namespace connectn::engine {

/// What has been proven about the scores of positions. It keeps whole keys, so it may forget a
/// position but never mistakes one for another. A key is never zero.
///
/// A look-up reads one cache line. When that line is full, a new entry takes the place of one
/// from an earlier search, or else of the one that was cheapest to prove.
template <typename Word>
class TranspositionTable {
 public:
  /// Wider than any score, as no board in a word has 128 cells.
  static constexpr ScoreRange unknown{-127, 127};

  TranspositionTable(std::size_t bytes, PrepareMemory prepare)
      : memory_(std::clamp<std::size_t>(bytes / sizeof(Bucket), 1, most_buckets) * sizeof(Bucket),
                prepare),
        buckets_(reinterpret_cast<Bucket*>(memory_.bytes().data()),
                 memory_.bytes().size() / sizeof(Bucket)) {}

  /// Starts fetching what `find` will read.
  void prefetch(Word key) const { __builtin_prefetch(&bucket_of(key)); }

  ScoreRange find(Word key) const {
    const Bucket& bucket = bucket_of(key);
    const std::size_t slot = slot_of(bucket, key);
    if (slot == slots) return unknown;
    return {bucket.entries[slot].low, bucket.entries[slot].high};
  }

  /// Adds to what is known. `nodes` is what it took to find out.
  void store(Word key, ScoreRange range, std::uint64_t nodes) {
    Bucket& bucket = bucket_of(key);
    auto cost = static_cast<std::uint8_t>(std::bit_width(nodes));
    std::size_t slot = slot_of(bucket, key);
    if (slot == slots) {
      slot = least_valuable(bucket);
    } else {
      const Entry& known = bucket.entries[slot];
      range = {std::max<int>(range.low, known.low), std::min<int>(range.high, known.high)};
      cost = std::max(cost, known.cost);
    }
    bucket.keys[slot] = key;
    bucket.entries[slot] = {static_cast<std::int8_t>(range.low),
                            static_cast<std::int8_t>(range.high), cost, generation_};
  }

  /// Keeps all entries, but lets new ones push them out.
  void age() { ++generation_; }

  void clear() { std::ranges::fill(buckets_, Bucket{}); }

 private:
  struct Entry {
    std::int8_t low;
    std::int8_t high;
    /// The logarithm of the nodes searched.
    std::uint8_t cost;
    std::uint8_t generation;
  };

  static constexpr std::size_t slots = TableMemory::cache_line / (sizeof(Word) + sizeof(Entry));
  static constexpr std::size_t most_buckets = std::numeric_limits<std::uint32_t>::max();

  struct alignas(TableMemory::cache_line) Bucket {
    std::array<Word, slots> keys;
    std::array<Entry, slots> entries;
  };
  static_assert(sizeof(Bucket) == TableMemory::cache_line);

  Bucket& bucket_of(Word key) const {
    constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15;
    std::uint64_t hash = (low_half(key) + high_half(key) * golden_ratio) * golden_ratio;
    hash = (hash ^ (hash >> 32)) * golden_ratio;
    return buckets_[static_cast<std::size_t>(((hash >> 32) * buckets_.size()) >> 32)];
  }

  // These two loops never leave early: branches on the table's contents cannot be predicted.

  /// `slots` if the key is not there.
  static std::size_t slot_of(const Bucket& bucket, Word key) {
    unsigned matches = 1U << slots;
#pragma GCC unroll 8
    for (std::size_t slot = 0; slot < slots; ++slot) {
      matches |= static_cast<unsigned>(bucket.keys[slot] == key) << slot;
    }
    return static_cast<std::size_t>(std::countr_zero(matches));
  }

  std::size_t least_valuable(const Bucket& bucket) const {
    constexpr std::size_t current = 64;
    std::size_t least = std::numeric_limits<std::size_t>::max();
#pragma GCC unroll 8
    for (std::size_t slot = 0; slot < slots; ++slot) {
      const Entry& entry = bucket.entries[slot];
      const std::size_t value =
          entry.cost + current * static_cast<std::size_t>(entry.generation == generation_);
      least = std::min(least, value * sizeof(Bucket) + slot);
    }
    return least % sizeof(Bucket);
  }

  TableMemory memory_;
  std::span<Bucket> buckets_;
  std::uint8_t generation_ = 1;
};

}  // namespace connectn::engine
