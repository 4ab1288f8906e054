#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <type_traits>
#include <utility>

#include "common/engine/solver/score.hpp"
#include "common/engine/solver/table_memory.hpp"
#include "common/engine/solver/word.hpp"

namespace connectn::engine {

/// Whether several threads may call a table's `find` and `store` at once.
enum class Sharing : std::uint8_t { one_thread, many_threads };

/// A position's key, with a hash that is worked out once for all its uses. A key is never zero.
template <typename Word>
struct HashedKey {
  HashedKey() = default;
  explicit HashedKey(Word key) : word(key) {
    constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15;
    const std::uint64_t mixed = (low_half(key) + high_half(key) * golden_ratio) * golden_ratio;
    hash = static_cast<std::uint32_t>(mixed >> 32);
  }

  Word word = 0;
  std::uint32_t hash = 0;
};

/// What has been proven about the scores of positions. It keeps whole keys, so it may forget a
/// position but never mistakes one for another.
///
/// A look-up reads one cache line, a bucket. When that is full, a new entry takes the place of one
/// from an earlier search, or else of the one that was cheapest to prove.
///
/// Each bucket is a sequence lock for which nobody waits: a `find` that overlaps a `store` finds
/// nothing, and a `store` that overlaps another is dropped.
///
/// Touching memory for the first time takes longer than an easy search, so the table uses only
/// the start of it until told to `grow`.
template <typename Word>
class TranspositionTable {
 public:
  using Key = HashedKey<Word>;

  /// Wider than any score, as no board in a word has 128 cells.
  static constexpr ScoreRange unknown{-127, 127};
  /// The most memory that a new table uses, until it is told to `grow`.
  static constexpr std::size_t first_bytes = std::size_t{2} << 20;

  TranspositionTable(std::size_t bytes, PrepareMemory prepare,
                     Sharing sharing = Sharing::one_thread)
      : memory_(std::clamp<std::size_t>(bytes / sizeof(Bucket), 1, most_buckets) * sizeof(Bucket),
                prepare),
        buckets_(reinterpret_cast<Bucket*>(memory_.bytes().data()),
                 memory_.bytes().size() / sizeof(Bucket)),
        sharing_(sharing) {
    shrink();
  }

  /// Starts fetching what `find` will read.
  void prefetch(Key key) const { __builtin_prefetch(&buckets_[index_of(key)]); }

  ScoreRange find(Key key) const {
    Bucket& bucket = buckets_[index_of(key)];
    const std::uint32_t version = read(bucket.version);
    const std::size_t slot = slot_of(bucket, key.word);
    if (slot == slots) return unknown;
    const Entry entry = read(bucket.entries[slot]);
    if (is_locked(version) || read(bucket.version) != version) return unknown;
    return {entry.low, entry.high};
  }

  /// Adds to what is known. `nodes` is what it took to find out.
  void store(Key key, ScoreRange range, std::uint64_t nodes) {
    Bucket& bucket = buckets_[index_of(key)];
    const std::uint32_t version = read(bucket.version);
    if (sharing_ == Sharing::many_threads && !try_lock(bucket, version)) return;
    auto cost = static_cast<std::uint8_t>(std::bit_width(nodes));
    std::size_t slot = slot_of(bucket, key.word);
    if (slot == slots) {
      slot = least_valuable(bucket);
    } else {
      const Entry known = read(bucket.entries[slot]);
      range = {std::max<int>(range.low, known.low), std::min<int>(range.high, known.high)};
      cost = std::max(cost, known.cost);
    }
    write_key(bucket.keys[slot], key.word);
    write(bucket.entries[slot], Entry{static_cast<std::int8_t>(range.low),
                                      static_cast<std::int8_t>(range.high), cost, generation_});
    write(bucket.version, version + 2);
  }

  // The following may be called only while no search runs.

  /// How many entries fit the memory in use.
  std::size_t capacity() const { return used().size() * slots; }
  bool can_grow() const { return halvings_ > 0; }

  /// Whether the table is so full that buckets begin to overflow, judging by a sample.
  bool is_crowded() const {
    constexpr std::size_t sampled_buckets = 128;
    const std::span sample = used().first(std::min(used().size(), sampled_buckets));
    std::size_t free = 0;
    for (const Bucket& bucket : sample) {
      free += static_cast<std::size_t>(std::ranges::count(bucket.keys, StoredKey{}));
    }
    return 2 * free < sample.size() * slots;
  }

  /// Doubles the memory in use, and keeps every entry. There must be reserved memory left.
  void grow() {
    const std::size_t old_size = used().size();
    --halvings_;
    // Bucket i splits into 2i and 2i + 1, so going down never overwrites one that has yet to move.
    for (std::size_t index = old_size; index-- > 0;) split(index);
  }

  /// Keeps all entries, but lets new ones push them out.
  void age() { ++generation_; }

  /// Empties the table, and shrinks it to its first size.
  void clear() {
    std::ranges::fill(used(), Bucket{});
    shrink();
  }

 private:
  struct alignas(std::uint32_t) Entry {
    std::int8_t low;
    std::int8_t high;
    /// The logarithm of the nodes searched.
    std::uint8_t cost;
    std::uint8_t generation;
  };

  /// A key is kept in parts that the processor can read atomically.
  using KeyPart = std::conditional_t<sizeof(Word) <= sizeof(std::size_t), Word, std::size_t>;
  using StoredKey = std::array<KeyPart, word_bits<Word> / word_bits<KeyPart>>;

  static constexpr std::size_t slots =
      (TableMemory::cache_line - sizeof(std::uint32_t)) / (sizeof(StoredKey) + sizeof(Entry));
  static constexpr std::size_t most_buckets = std::numeric_limits<std::uint32_t>::max();

  struct alignas(TableMemory::cache_line) Bucket {
    std::array<StoredKey, slots> keys;
    std::array<Entry, slots> entries;
    /// Odd while a thread writes.
    std::uint32_t version;
  };
  static_assert(sizeof(Bucket) == TableMemory::cache_line);

  // A reader that sees any part of a write is thereby sure to see that write's lock as well.

  template <typename Value>
  static Value read(Value& place) {
    return std::atomic_ref(place).load(std::memory_order_acquire);
  }

  template <typename Value>
  static void write(Value& place, Value value) {
    std::atomic_ref(place).store(value, std::memory_order_release);
  }

  static Word read_key(StoredKey& place) {
    StoredKey key;
    for (std::size_t part = 0; part < key.size(); ++part) key[part] = read(place[part]);
    return std::bit_cast<Word>(key);
  }

  static void write_key(StoredKey& place, Word word) {
    const auto key = std::bit_cast<StoredKey>(word);
    for (std::size_t part = 0; part < key.size(); ++part) write(place[part], key[part]);
  }

  static bool is_locked(std::uint32_t version) { return version % 2 != 0; }

  static bool try_lock(Bucket& bucket, std::uint32_t version) {
    return !is_locked(version) &&
           std::atomic_ref(bucket.version)
               .compare_exchange_strong(version, version + 1, std::memory_order_acquire);
  }

  std::span<Bucket> used() const {
    return buckets_.first(((buckets_.size() - 1) >> halvings_) + 1);
  }

  void shrink() {
    while (used().size_bytes() > first_bytes) ++halvings_;
  }

  std::size_t index_of(Key key) const {
    return static_cast<std::size_t>((std::uint64_t{key.hash} * buckets_.size()) >>
                                    (32 + halvings_));
  }

  void split(std::size_t index) {
    const Bucket old = std::exchange(buckets_[index], Bucket{});
    for (std::size_t slot = 0; slot < slots; ++slot) {
      if (old.keys[slot] == StoredKey{}) continue;
      Bucket& bucket = buckets_[index_of(Key(std::bit_cast<Word>(old.keys[slot])))];
      bucket.keys[slot] = old.keys[slot];
      bucket.entries[slot] = old.entries[slot];
    }
  }

  // These two loops never leave early: branches on the table's contents cannot be predicted.

  /// `slots` if the key is not there.
  static std::size_t slot_of(Bucket& bucket, Word key) {
    unsigned matches = 1U << slots;
#pragma GCC unroll 8
    for (std::size_t slot = 0; slot < slots; ++slot) {
      matches |= static_cast<unsigned>(read_key(bucket.keys[slot]) == key) << slot;
    }
    return static_cast<std::size_t>(std::countr_zero(matches));
  }

  std::size_t least_valuable(Bucket& bucket) const {
    constexpr std::size_t current = 64;
    const std::uint8_t generation = generation_;
    std::size_t least = std::numeric_limits<std::size_t>::max();
#pragma GCC unroll 8
    for (std::size_t slot = 0; slot < slots; ++slot) {
      const Entry entry = read(bucket.entries[slot]);
      const std::size_t value =
          entry.cost + current * static_cast<std::size_t>(entry.generation == generation);
      least = std::min(least, value * sizeof(Bucket) + slot);
    }
    return least % sizeof(Bucket);
  }

  TableMemory memory_;
  /// All the reserved buckets. Those beyond `used()` are empty.
  std::span<Bucket> buckets_;
  /// How often the number of reserved buckets is halved to give the number in use.
  int halvings_ = 0;
  Sharing sharing_;
  std::uint8_t generation_ = 1;
};

}  // namespace connectn::engine
