#include "client/platform/system/child_process.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <boost/asio/io_context.hpp>
#include <boost/asio/posix/stream_descriptor.hpp>
#include <csignal>
#include <cstring>
#include <thread>

#include "client/platform/system/process_group.hpp"

namespace connectn::client {

using PipeEnd = boost::asio::posix::stream_descriptor;

/// Shared with the waits that are under way, which end quietly if it has gone.
struct ChildProcess::Parts : std::enable_shared_from_this<Parts> {
  Parts(EventLoop& loop, const std::string& command, Listener its_listener)
      : listener(std::move(its_listener)),
        input(loop.context(), input_pipe.take_write_end()),
        output(loop.context()),
        errors(loop.context()) {
    Pipe output_pipe;
    Pipe error_pipe;
    const int error_end = listener.errors_received ? error_pipe.write_end() : STDERR_FILENO;
    group.emplace(command,
                  ProcessGroup::Streams{input_pipe.read_end(), output_pipe.write_end(), error_end});
    output.assign(output_pipe.take_read_end());
    errors.assign(error_pipe.take_read_end());
    for (PipeEnd* end : {&input, &output, &errors}) end->non_blocking(true);
  }

  void when_ready(PipeEnd& end, PipeEnd::wait_type type, void (Parts::*work)()) {
    end.async_wait(type, [weak = weak_from_this(), work](boost::system::error_code error) {
      const auto self = weak.lock();
      if (self && !error) (*self.*work)();
    });
  }

  /// Closes `end` when there is no more to come.
  std::string_view read(PipeEnd& end) {
    if (!end.is_open()) return {};
    boost::system::error_code error;
    const std::size_t size = end.read_some(boost::asio::buffer(bytes), error);
    if (error && error != boost::asio::error::would_block) end.close();
    return {bytes.data(), size};
  }

  void write_unsent() {
    boost::system::error_code error;
    unsent.erase(0, input.write_some(boost::asio::buffer(unsent), error));
    if (!unsent.empty()) when_ready(input, PipeEnd::wait_write, &Parts::write_unsent);
  }

  void announce_output() {
    listener.output_ready();
    if (output.is_open()) when_ready(output, PipeEnd::wait_read, &Parts::announce_output);
  }

  void pass_on_errors() {
    if (const auto text = read(errors); !text.empty()) listener.errors_received(text);
    if (errors.is_open()) when_ready(errors, PipeEnd::wait_read, &Parts::pass_on_errors);
  }

  Listener listener;
  /// Its read end stays open here too, so that writing to a dead child raises no SIGPIPE.
  Pipe input_pipe;
  PipeEnd input;
  PipeEnd output;
  PipeEnd errors;
  std::string unsent;
  std::array<char, 65536> bytes{};
  std::optional<ProcessGroup> group;
};

std::string describe(const ExitStatus& status) {
  const int signal = status.code - 128;
  if (signal <= 0 || signal >= NSIG) return fmt::format("exit status {}", status.code);
  return fmt::format("signal {} ({})", signal, strsignal(signal));
}

ChildProcess::ChildProcess(EventLoop& loop, const std::string& command, Listener listener)
    : parts_(std::make_shared<Parts>(loop, command, std::move(listener))) {
  parts_->when_ready(parts_->output, PipeEnd::wait_read, &Parts::announce_output);
  parts_->when_ready(parts_->errors, PipeEnd::wait_read, &Parts::pass_on_errors);
}

// The parts outlive this while they call the listener.
ChildProcess::~ChildProcess() { parts_->group.reset(); }

void ChildProcess::write(std::string_view bytes) {
  const bool is_waiting = !parts_->unsent.empty();
  parts_->unsent += bytes;
  if (!is_waiting) parts_->write_unsent();
}

std::size_t ChildProcess::unread_input() const {
  int in_pipe = 0;
  ioctl(parts_->input_pipe.read_end(), FIONREAD, &in_pipe);
  return parts_->unsent.size() + static_cast<std::size_t>(in_pipe);
}

std::string_view ChildProcess::read_output() { return parts_->read(parts_->output); }

bool ChildProcess::output_closed() const { return !parts_->output.is_open(); }

std::optional<ExitStatus> ChildProcess::exit_status() {
  const auto code = parts_->group->exit_code();
  if (!code) return std::nullopt;
  // What the child wrote last to its standard error often says why it ended.
  const std::string_view last_words = parts_->read(parts_->errors);
  if (!last_words.empty()) parts_->listener.errors_received(last_words);
  return ExitStatus{*code};
}

void ChildProcess::finish(Millis patience) {
  constexpr Millis step{2};
  parts_->input.close();
  for (; patience > Millis::zero() && !parts_->group->exit_code(); patience -= step) {
    std::this_thread::sleep_for(step);
  }
}

}  // namespace connectn::client
