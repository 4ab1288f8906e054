#pragma once

#include <cstdint>
#include <random>

namespace connectn::test {

/// Seeded choices that are the same with every standard library.
class Luck {
 public:
  explicit Luck(std::uint64_t seed) : bits_(seed) {}

  int between(int low, int high) { return low + static_cast<int>(bits_() % (high - low + 1)); }
  bool one_in(int odds) { return between(1, odds) == 1; }

  template <typename Container>
  auto& among(Container& choices) {
    return *std::next(std::begin(choices), between(0, std::ssize(choices) - 1));
  }

 private:
  std::mt19937_64 bits_;
};

}  // namespace connectn::test
