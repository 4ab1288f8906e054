#include "client/platform/system/process_group.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <string_view>
#include <system_error>
#include <vector>

#include "client/platform/system/process.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): only glibc declares it.

namespace connectn::client {
namespace {

constexpr const char* standard_shell = "/bin/sh";
/// The watchdog ignores the signals with which a script tidies up its own group.
constexpr const char* watchdog_script = "trap '' HUP INT TERM; read -r line; kill -s KILL 0";

std::string users_shell() {
  const auto shell = environment_variable("SHELL");
  // A service's account has a "shell" that runs nothing.
  const bool is_usable = shell && access(shell->c_str(), X_OK) == 0 &&
                         !shell->ends_with("/nologin") && !shell->ends_with("/false");
  return is_usable ? *shell : standard_shell;
}

/// This program's environment without its own settings, of which `CONNECTN_PASSWORD` is a secret.
/// The list ends with a null pointer.
std::vector<char*> childs_environment() {
  std::vector<char*> entries;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    if (!std::string_view(*entry).starts_with("CONNECTN_")) entries.push_back(*entry);
  }
  entries.push_back(nullptr);
  return entries;
}

/// Group 0 is a new one, which the child leads.
pid_t spawn_shell(std::string shell, std::string script, const ProcessGroup::Streams& streams,
                  pid_t group) {
  const std::vector<char*> environment = childs_environment();
  posix_spawn_file_actions_t actions{};
  posix_spawn_file_actions_init(&actions);
  for (int stream = 0; const int descriptor : streams) {
    posix_spawn_file_actions_adddup2(&actions, descriptor, stream++);
  }
#ifdef POSIX_SPAWN_CLOEXEC_DEFAULT
  constexpr short flags = POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_CLOEXEC_DEFAULT;
#else
  constexpr short flags = POSIX_SPAWN_SETPGROUP;
  posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
#endif
  posix_spawnattr_t attributes{};
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, flags);
  posix_spawnattr_setpgroup(&attributes, group);

  std::string option = "-c";
  const std::array<char*, 4> arguments{shell.data(), option.data(), script.data(), nullptr};
  pid_t child = 0;
  const int error = posix_spawn(&child, shell.c_str(), &actions, &attributes, arguments.data(),
                                environment.data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::system_error(error, std::generic_category(), "Cannot start " + shell);
  return child;
}

void reap(pid_t child) {
  while (waitpid(child, nullptr, 0) < 0) {
    if (errno != EINTR) return;
  }
}

}  // namespace

Pipe::Pipe() {
  if (pipe(ends_.data()) != 0) {
    throw std::system_error(errno, std::generic_category(), "Cannot make a pipe");
  }
}

Pipe::~Pipe() {
  for (const int end : ends_) {
    if (end >= 0) close(end);
  }
}

ProcessGroup::ProcessGroup(const std::string& command, const Streams& streams) {
  // If whoever started this program had SIGCHLD ignored, the system would throw exit statuses away.
  std::signal(SIGCHLD, SIG_DFL);
  const int end = to_watchdog_.read_end();
  watchdog_ = spawn_shell(standard_shell, watchdog_script, {end, end, end}, 0);
  try {
    shell_ = spawn_shell(users_shell(), command, streams, watchdog_);
  } catch (const std::system_error&) {
    kill_all();
    throw;
  }
}

ProcessGroup::~ProcessGroup() { kill_all(); }

std::optional<int> ProcessGroup::exit_code() {
  int status = 0;
  if (!exit_code_ && waitpid(shell_, &status, WNOHANG) == shell_) {
    exit_code_ = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
  }
  return exit_code_;
}

void ProcessGroup::kill_all() {
  // Until the watchdog is reaped, its number cannot pass to another group.
  kill(-watchdog_, SIGKILL);
  reap(watchdog_);
  if (shell_ == 0 || exit_code_) return;
  // The shell may have left the group.
  kill(shell_, SIGKILL);
  reap(shell_);
}

}  // namespace connectn::client
