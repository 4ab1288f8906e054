#pragma once

#include <cstddef>
#include <memory>
#include <string_view>

namespace connectn::server {

/// Writes to a descriptor on a thread of its own, so that a terminal stopped by Ctrl-S, or a pipe
/// that nobody reads, holds up nothing.
class BackgroundWriter {
 public:
  /// The writer holds at most `capacity` bytes that have yet to be written.
  BackgroundWriter(int descriptor, std::size_t capacity);
  /// Waits a moment for the remaining text to be written, and then discards what is left.
  ~BackgroundWriter();
  BackgroundWriter(const BackgroundWriter&) = delete;
  BackgroundWriter& operator=(const BackgroundWriter&) = delete;

  /// Returns false if the text does not fit, in which case none of the text is written.
  bool write(std::string_view text);

 private:
  struct Queue;
  /// The thread shares the queue, because a thread that is stuck in a write cannot be joined.
  std::shared_ptr<Queue> queue_;
};

}  // namespace connectn::server
