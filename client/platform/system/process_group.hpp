#pragma once

#include <sys/types.h>

#include <array>
#include <optional>
#include <string>
#include <utility>

namespace connectn::client {

/// Both ends of a pipe. The destructor closes each end that has not been taken.
class Pipe {
 public:
  /// Throws `std::system_error`.
  Pipe();
  ~Pipe();
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;

  int read_end() const { return ends_[0]; }
  int write_end() const { return ends_[1]; }
  int take_read_end() { return std::exchange(ends_[0], -1); }
  int take_write_end() { return std::exchange(ends_[1], -1); }

 private:
  std::array<int, 2> ends_{-1, -1};
};

/// A process group that outlives neither this object nor this program. Its leader is a watchdog,
/// which kills the group once a pipe from this program closes, as it does even on SIGKILL.
class ProcessGroup {
 public:
  /// The descriptors for a child's standard input, output and error. The child inherits no others.
  using Streams = std::array<int, 3>;

  /// Has the user's shell run `command` in a new group, with no `CONNECTN_*` variable.
  /// Throws `std::system_error`.
  ProcessGroup(const std::string& command, const Streams& streams);
  ~ProcessGroup();
  ProcessGroup(const ProcessGroup&) = delete;
  ProcessGroup& operator=(const ProcessGroup&) = delete;

  /// The shell's status, or 128 plus the signal that ended it. Nothing while it runs.
  std::optional<int> exit_code();

 private:
  void kill_all();

  Pipe to_watchdog_;
  pid_t watchdog_ = 0;
  pid_t shell_ = 0;
  std::optional<int> exit_code_;
};

}  // namespace connectn::client
