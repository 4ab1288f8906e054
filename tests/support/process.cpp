#include "tests/support/process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <stdexcept>

namespace connectn::test {
namespace {

struct Pipe {
  Descriptor read_end;
  Descriptor write_end;
};

Pipe make_pipe() {
  std::array<int, 2> ends{};
  checked(pipe2(ends.data(), O_CLOEXEC), "pipe");
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

std::vector<std::string> environment_with(const std::map<std::string, std::string>& added) {
  std::vector<std::string> entries;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string text = *entry;
    const std::string name = text.substr(0, text.find('='));
    if (!name.starts_with("CONNECTN_") && !added.contains(name)) entries.push_back(text);
  }
  for (const auto& [name, value] : added) entries.push_back(fmt::format("{}={}", name, value));
  return entries;
}

std::vector<char*> c_strings(std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (auto& text : strings) pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

/// Runs between fork and exec, so it must not allocate.
[[noreturn]] void become_program(char** arguments, char** environment, std::array<int, 3> streams,
                                 const ProcessOptions& options, pid_t parent) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  bool ready = getppid() == parent && setsid() >= 0;
  // Ignored signals survive exec, and a program must be seen to ignore them by itself.
  for (int number = 1; number < NSIG; ++number) std::signal(number, SIG_DFL);
  for (int stream = 0; const int end : streams) ready = ready && dup2(end, stream++) >= 0;
  for (const auto& [resource, limit] : options.limits) {
    ready = ready && setrlimit(resource, &limit) == 0;
  }
  ready = ready && (options.folder.empty() || chdir(options.folder.c_str()) == 0);
  if (ready) execvpe(arguments[0], arguments, environment);
  perror(arguments[0]);
  _exit(127);
}

}  // namespace

Process::Process(Command command, const ProcessOptions& options)
    : command_(std::move(command)), patience_(options.patience) {
  std::signal(SIGPIPE, SIG_IGN);
  auto environment = environment_with(options.environment);
  auto environment_pointers = c_strings(environment);
  auto argument_pointers = c_strings(command_);
  Pipe input = make_pipe();
  Pipe output = make_pipe();
  Pipe errors = make_pipe();

  const pid_t parent = getpid();
  pid_ = checked(fork(), "fork");
  if (pid_ == 0) {
    become_program(argument_pointers.data(), environment_pointers.data(),
                   {input.read_end.get(), output.write_end.get(), errors.write_end.get()}, options,
                   parent);
  }
  input_ = std::move(input.write_end);
  output_.pipe = std::move(output.read_end);
  errors_.pipe = std::move(errors.read_end);
  collectors_.emplace_back([this] { collect(output_); });
  collectors_.emplace_back([this] { collect(errors_); });
}

Process::~Process() {
  if (status_) return;
  kill(pid_, SIGKILL);
  // The child leads a process group, whose other members would hold the pipes open.
  kill(-pid_, SIGKILL);
  waitpid(pid_, nullptr, 0);
}

void Process::write(std::string_view text) {
  while (!text.empty()) {
    const auto written = ::write(input_.get(), text.data(), text.size());
    if (written < 0 && errno == EPIPE) return;
    text.remove_prefix(static_cast<std::size_t>(checked(written, "write")));
  }
}

std::string Process::output() const {
  const std::lock_guard lock(mutex_);
  return output_.text;
}

std::string Process::errors() const {
  const std::lock_guard lock(mutex_);
  return errors_.text;
}

void Process::wait_for_output(std::string_view text) { read_through(output_, text); }

void Process::wait_for_errors(std::string_view text) { read_through(errors_, text); }

std::string Process::rest_of_line(std::string_view text) {
  read_through(output_, text);
  std::string rest = read_through(output_, "\n");
  rest.pop_back();
  return rest;
}

void Process::signal(int number) const {
  if (!status_) checked(kill(pid_, number), "kill");
}

bool Process::running() {
  siginfo_t ended{};
  if (!status_) waitid(P_PID, static_cast<id_t>(pid_), &ended, WEXITED | WNOHANG | WNOWAIT);
  return !status_ && ended.si_pid == 0;
}

int Process::wait() {
  if (status_) return *status_;
  std::unique_lock lock(mutex_);
  if (!arrived_.wait_for(lock, patience_, [this] { return output_.ended && errors_.ended; })) {
    fail("did not end");
  }
  int status = 0;
  checked(waitpid(pid_, &status, 0), "waitpid");
  status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  return *status_;
}

void Process::set_limit(int resource, rlimit limit) const {
  checked(prlimit(pid_, static_cast<decltype(RLIMIT_NOFILE)>(resource), &limit, nullptr),
          "prlimit");
}

void Process::collect(Stream& stream) {
  std::array<char, 4096> buffer{};
  for (bool open = true; open;) {
    const auto count = read(stream.pipe.get(), buffer.data(), buffer.size());
    open = count > 0 || (count < 0 && errno == EINTR);
    const std::lock_guard lock(mutex_);
    if (count > 0) stream.text.append(buffer.data(), static_cast<std::size_t>(count));
    stream.ended = !open;
    arrived_.notify_all();
  }
}

std::string Process::read_through(Stream& stream, std::string_view text) {
  std::unique_lock lock(mutex_);
  const std::size_t start = stream.found_up_to;
  std::size_t position = std::string::npos;
  arrived_.wait_for(lock, patience_, [&] {
    position = stream.text.find(text, start);
    return position != std::string::npos || (output_.ended && errors_.ended);
  });
  if (position == std::string::npos) {
    fail(fmt::format("{} \"{}\"", stream.ended ? "ended without printing" : "did not print", text));
  }
  stream.found_up_to = position + text.size();
  return stream.text.substr(start, stream.found_up_to - start);
}

void Process::fail(const std::string& what) const {
  throw std::runtime_error(fmt::format("`{}` {}.\n--- output\n{}\n--- errors\n{}",
                                       fmt::join(command_, " "), what, output_.text, errors_.text));
}

Finished run_to_end(const Command& command, std::string_view input, const ProcessOptions& options) {
  Process process(command, options);
  process.write(input);
  process.close_input();
  const int status = process.wait();
  return {status, process.output(), process.errors()};
}

std::string built_program(std::string_view name) {
  return std::filesystem::path(CONNECTN_BIN_DIR) / name;
}

}  // namespace connectn::test
