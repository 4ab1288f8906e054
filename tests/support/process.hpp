#pragma once

#include <sys/resource.h>
#include <sys/types.h>

#include <chrono>
#include <condition_variable>
#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

#include "tests/support/descriptor.hpp"

namespace connectn::test {

/// A program and its arguments. A program without a slash is looked up in PATH.
using Command = std::vector<std::string>;

struct ProcessOptions {
  /// Added to this process's own environment, from which every CONNECTN_ variable is dropped.
  std::map<std::string, std::string> environment;
  /// By resource, such as RLIMIT_NOFILE.
  std::map<int, rlimit> limits;
  /// The working folder; by default this process's own.
  std::filesystem::path folder;
  /// How long each wait lasts before it throws.
  std::chrono::seconds patience = default_patience;
};

/// A child process with pipes for its three streams. It is killed when this object, or the thread
/// that started it, ends. A wait that comes to nothing throws, with all that the child printed.
class Process {
 public:
  explicit Process(Command command, const ProcessOptions& options = {});
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  pid_t pid() const { return pid_; }

  /// Writes to the child's standard input. What a child no longer reads is dropped.
  void write(std::string_view text);
  void close_input() { input_.close(); }

  /// All that has come so far on standard output, and on standard error.
  std::string output() const;
  std::string errors() const;

  /// Waits for `text` on standard output, beyond what earlier waits have found there.
  void wait_for_output(std::string_view text);
  /// The same for standard error.
  void wait_for_errors(std::string_view text);
  /// Waits for `text` as `wait_for_output` does, and returns the rest of its line.
  std::string rest_of_line(std::string_view text);

  void signal(int number) const;
  bool running();
  /// Waits for the end, and returns the exit status, or 128 plus the signal that ended it.
  int wait();
  /// Changes a resource limit of the running child.
  void set_limit(int resource, rlimit limit) const;

 private:
  struct Stream {
    Descriptor pipe;
    std::string text;
    std::size_t found_up_to = 0;
    bool ended = false;
  };

  void collect(Stream& stream);
  std::string read_through(Stream& stream, std::string_view text);
  [[noreturn]] void fail(const std::string& what) const;

  Command command_;
  std::chrono::seconds patience_;
  pid_t pid_ = -1;
  std::optional<int> status_;
  Descriptor input_;
  mutable std::mutex mutex_;
  std::condition_variable arrived_;
  Stream output_;
  Stream errors_;
  std::vector<std::jthread> collectors_;
};

/// What a program left behind.
struct Finished {
  int status = 0;
  std::string output;
  std::string errors;
};

/// Runs a command to its end, with `input` as all of its standard input.
Finished run_to_end(const Command& command, std::string_view input = {},
                    const ProcessOptions& options = {});

/// The path of one of this build's programs, such as "connectn".
std::string built_program(std::string_view name);

}  // namespace connectn::test
