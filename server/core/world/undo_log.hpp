#pragma once

#include <cstddef>
#include <utility>
#include <vector>

namespace connectn::server {

/// Copies of values as they were before a transaction changed them. A value must stay at its
/// address until the transaction ends.
template <typename Value>
class UndoLog {
 public:
  /// So many copies keep their memory from one transaction to the next.
  explicit UndoLog(std::size_t spare_copies) : spare_copies_(spare_copies) {}

  /// Call it before changing the value.
  void save(Value& value) {
    if (used_ == entries_.size()) entries_.emplace_back();
    entries_[used_].address = &value;
    entries_[used_].before = value;
    ++used_;
  }

  void keep() {
    used_ = 0;
    if (entries_.size() > spare_copies_) entries_.resize(spare_copies_);
  }

  void revert() {
    for (; used_ > 0; --used_) std::swap(*entries_[used_ - 1].address, entries_[used_ - 1].before);
    keep();
  }

 private:
  struct Entry {
    Value* address = nullptr;
    Value before;
  };

  std::size_t spare_copies_;
  std::vector<Entry> entries_;
  std::size_t used_ = 0;
};

}  // namespace connectn::server
