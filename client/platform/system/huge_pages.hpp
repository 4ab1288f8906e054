#pragma once

#include <sys/mman.h>

#include <cstddef>
#include <memory>
#include <span>

namespace connectn::client {

/// An `engine::PrepareMemory`. The solver reads its table at random, and with ordinary pages
/// nearly every read also misses the processor's cache of addresses.
inline void ask_for_huge_pages([[maybe_unused]] std::span<std::byte> memory) {
#ifdef MADV_HUGEPAGE
  constexpr std::size_t huge_page = std::size_t{2} << 20;
  void* start = memory.data();
  std::size_t size = memory.size();
  // A refusal only costs speed.
  if (std::align(huge_page, huge_page, start, size) != nullptr) {
    madvise(start, size - size % huge_page, MADV_HUGEPAGE);
  }
#endif
}

}  // namespace connectn::client
