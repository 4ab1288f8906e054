#pragma once

#include <cstddef>
#include <memory>
#include <string_view>

namespace connectn::server {

/// Writes to a descriptor on a thread of its own, so that a terminal stopped by Ctrl-S, or a pipe
/// that nobody reads, holds up nothing.
class BackgroundWriter {
 public:
  /// It holds at most `capacity` bytes that have yet to be written.
  BackgroundWriter(int descriptor, std::size_t capacity);
  /// Waits a moment for the rest to be written, and then gives it up.
  ~BackgroundWriter();
  BackgroundWriter(const BackgroundWriter&) = delete;
  BackgroundWriter& operator=(const BackgroundWriter&) = delete;

  /// False if there is no room for it, in which case none of it is written.
  bool write(std::string_view text);

 private:
  struct Queue;
  /// The thread shares it, as a thread that is stuck in a write cannot be joined.
  std::shared_ptr<Queue> queue_;
};

}  // namespace connectn::server
