#include "common/engine/solver/table_memory.hpp"

#include <new>

namespace connectn::engine {

TableMemory::TableMemory(std::size_t bytes, PrepareMemory prepare)
    : block_(std::calloc(bytes + cache_line, 1)) {
  if (!block_) throw std::bad_alloc();
  void* start = block_.get();
  std::size_t space = bytes + cache_line;
  bytes_ = {static_cast<std::byte*>(std::align(cache_line, bytes, start, space)), bytes};
  if (prepare != nullptr) prepare(bytes_);
}

}  // namespace connectn::engine
