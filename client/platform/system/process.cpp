#include "client/platform/system/process.hpp"

#include <fcntl.h>
#include <pwd.h>
#include <unistd.h>

#include <atomic>
#include <cstdlib>

#include "proto/messages/unicode.hpp"

namespace connectn::client {
namespace {

std::atomic<bool> ctrl_c_pressed = false;
static_assert(std::atomic<bool>::is_always_lock_free, "it is set by a signal handler");

void note_ctrl_c(int /*signal*/) { ctrl_c_pressed = true; }

}  // namespace

void fill_closed_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
  }
}

std::optional<std::string> environment_variable(const char* name) {
  const char* value = std::getenv(name);
  if (value == nullptr || proto::trimmed(value).empty()) return std::nullopt;
  return value;
}

std::string login_name() {
  if (const auto name = environment_variable("LOGNAME")) return *name;
  if (const auto name = environment_variable("USER")) return *name;
  const passwd* user = getpwuid(getuid());
  return user != nullptr ? user->pw_name : "Player";
}

InterruptCatcher::InterruptCatcher() {
  ctrl_c_pressed = false;
  struct sigaction handler{};
  handler.sa_handler = note_ctrl_c;
  handler.sa_flags = SA_RESTART;
  sigaction(SIGINT, &handler, &previous_handler_);
}

InterruptCatcher::~InterruptCatcher() { sigaction(SIGINT, &previous_handler_, nullptr); }

bool InterruptCatcher::caught() { return ctrl_c_pressed; }

}  // namespace connectn::client
