#include "server/core/world/undo_log.hpp"

namespace connectn::server {

void UndoLog::keep() {
  if (steps_.empty()) return;
  steps_.clear();
  for (const auto& [type, copies] : copies_) copies->release();
}

void UndoLog::revert() {
  for (auto step = steps_.rbegin(); step != steps_.rend(); ++step) (*step)();
  keep();
}

}  // namespace connectn::server
