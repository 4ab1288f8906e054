#pragma once

#include <csignal>
#include <optional>
#include <string>

/// This process: how it starts and ends, and whose it is.
namespace connectn::client {

inline constexpr int exit_success = 0;
inline constexpr int exit_failure = 1;
inline constexpr int exit_wrong_call = 2;
inline constexpr int exit_interrupted = 128 + SIGINT;

/// A closed standard stream would be the next descriptor handed out, and a socket would be read as
/// keys or a seat's file written over with a board.
void fill_closed_streams();

/// Nothing if it is unset or blank.
std::optional<std::string> environment_variable(const char* name);
std::string login_name();

/// While it exists, Ctrl-C is only noted. Only one may exist at a time.
class InterruptCatcher {
 public:
  InterruptCatcher();
  ~InterruptCatcher();
  InterruptCatcher(const InterruptCatcher&) = delete;
  InterruptCatcher& operator=(const InterruptCatcher&) = delete;

  /// Whether the latest one caught any.
  static bool caught();

 private:
  struct sigaction previous_handler_{};
};

}  // namespace connectn::client
