#pragma once

#include <cstddef>
#include <cstdlib>
#include <memory>
#include <span>

namespace connectn::engine {

/// Is called with a table's memory before its first use, so that a program can ask its operating
/// system for huge pages.
using PrepareMemory = void (*)(std::span<std::byte>);

/// Zeroed memory that starts on a cache line. The system supplies its pages only as they are
/// touched, so a large table costs little until a search fills it.
class TableMemory {
 public:
  static constexpr std::size_t cache_line = 64;

  /// Throws `std::bad_alloc` if there is not that much. `prepare` may be null.
  TableMemory(std::size_t bytes, PrepareMemory prepare);

  std::span<std::byte> bytes() const { return bytes_; }

 private:
  struct Free {
    void operator()(void* block) const { std::free(block); }
  };

  std::unique_ptr<void, Free> block_;
  std::span<std::byte> bytes_;
};

}  // namespace connectn::engine
