#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "client/platform/system/event_loop.hpp"

namespace connectn::client {

/// How a child ended.
struct ExitStatus {
  /// The child's exit status, or 128 plus the signal that ended it, as a shell gives it.
  int code = 0;

  /// The shell found no such program, or was not allowed to run it.
  bool never_ran() const { return code == 126 || code == 127; }
};

/// Such as "exit status 1" or "signal 11 (Segmentation fault)".
std::string describe(const ExitStatus& status);

/// A command that the user's shell runs in a process group of its own, with pipes for its input and
/// output. The whole group is killed when this object is destroyed, and when this program ends in
/// any way. Nothing here blocks but `finish`.
class ChildProcess {
 public:
  /// Both are called from the loop.
  struct Listener {
    /// `read_output` has something, or the output has closed. The handler may destroy the child.
    std::function<void()> output_ready;
    /// Gets the standard error, in pieces. Without this handler, the child shares this program's
    /// standard error.
    std::function<void(std::string_view bytes)> errors_received;
  };

  /// Throws `std::system_error` if the system has no process or pipe to spare.
  ChildProcess(EventLoop& loop, const std::string& command, Listener listener);
  ~ChildProcess();
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;

  /// Writes to the child's input. Bytes that the pipe has no room for follow later.
  void write(std::string_view bytes);
  /// How much of what was written the child has yet to read.
  std::size_t unread_input() const;

  /// The output that has come, up to the size of a pipe. The view lasts until the next call.
  std::string_view read_output();
  bool output_closed() const;

  /// Nothing while the shell runs.
  std::optional<ExitStatus> exit_status();
  /// Closes the child's input, and waits up to `patience` for the child to end by itself.
  void finish(Millis patience);

 private:
  struct Parts;
  std::shared_ptr<Parts> parts_;
};

}  // namespace connectn::client
