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

/// Opens /dev/null for each standard stream that is closed. Its descriptor would otherwise be
/// handed out next, and a socket would be read as keys, or a seat's file written over with a board.
void fill_closed_streams();

/// Nothing if the variable is unset or blank.
std::optional<std::string> environment_variable(const char* name);
std::string login_name();

/// While a catcher exists, Ctrl-C is only noted. There may be only one catcher at a time.
class InterruptCatcher {
 public:
  InterruptCatcher();
  ~InterruptCatcher();
  InterruptCatcher(const InterruptCatcher&) = delete;
  InterruptCatcher& operator=(const InterruptCatcher&) = delete;

  /// Whether Ctrl-C was pressed since the latest catcher was made.
  static bool caught();

 private:
  struct sigaction previous_handler_{};
};

}  // namespace connectn::client
