#pragma once

#include <bit>
#include <climits>
#include <cstdint>

namespace connectn::engine {

// A word is a set of cells, one to a bit. These are the operations on it that <bit> has only
// up to 64 bits.

#ifdef __SIZEOF_INT128__
__extension__ using WidestWord = unsigned __int128;
#else
using WidestWord = std::uint64_t;
#endif

template <typename Word>
inline constexpr int word_bits = sizeof(Word) * CHAR_BIT;

template <typename Word>
constexpr std::uint64_t low_half(Word word) {
  return static_cast<std::uint64_t>(word);
}

template <typename Word>
constexpr std::uint64_t high_half(Word word) {
  if constexpr (word_bits<Word> > 64) {
    return static_cast<std::uint64_t>(word >> 64);
  } else {
    return 0;
  }
}

template <typename Word>
constexpr int count_bits(Word word) {
  if constexpr (word_bits<Word> > 64) {
    return std::popcount(low_half(word)) + std::popcount(high_half(word));
  } else {
    // Not widened: g++ 14 crashes on the parity of a widened word in a function with POPCNT.
    return std::popcount(word);
  }
}

/// The word must not be zero.
template <typename Word>
constexpr int lowest_index(Word word) {
  if (word_bits<Word> <= 64 || low_half(word) != 0) return std::countr_zero(low_half(word));
  return 64 + std::countr_zero(high_half(word));
}

template <typename Word>
constexpr Word lowest_bit(Word word) {
  return word & (~word + 1);
}

template <typename Word>
constexpr Word without_lowest_bit(Word word) {
  return word & (word - 1);
}

}  // namespace connectn::engine
