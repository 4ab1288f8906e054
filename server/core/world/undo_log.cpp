#include "server/core/world/undo_log.hpp"

namespace connectn::server {

void UndoLog::keep() {
  if (steps_.empty()) return;
  steps_.clear();
  release_copies();
}

void UndoLog::release_copies() {
  for (const auto& [type, copies] : copies_) copies->release();
}

void UndoLog::revert() {
  for (; !steps_.empty(); steps_.pop_back()) steps_.back()();
  release_copies();
}

}  // namespace connectn::server
