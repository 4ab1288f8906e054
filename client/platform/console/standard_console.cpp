#include "client/platform/console/standard_console.hpp"

#include <unistd.h>

#include <termios.h>
#include <array>
#include <cerrno>
#include <iostream>

#include "client/platform/system/tty.hpp"
#include "proto/messages/unicode.hpp"

namespace connectn::client {
namespace {

/// More than any command needs, so a line that is cut here is still refused.
constexpr std::size_t longest_input_line = 8192;

}  // namespace

StandardConsole::StandardConsole(EventLoop& loop)
    : loop_(loop), interactive_(is_terminal(StandardStream::input)), piped_(longest_input_line) {}

void StandardConsole::say(std::string_view text) {
  if (typed_) typed_->hide();
  std::cout << text << '\n' << std::flush;
}

void StandardConsole::complain(std::string_view text) {
  if (typed_) typed_->hide();
  std::cerr << text << '\n';
}

void StandardConsole::ring() {
  if (typed_) std::cout << '\a' << std::flush;
}

std::optional<std::string> StandardConsole::peek_line() const {
  if (lines_.empty()) return std::nullopt;
  return lines_.front();
}

bool StandardConsole::wait() {
  if (!typed_ && interactive_ && !reads_secret_ && is_terminal(StandardStream::output)) {
    typed_ = std::make_unique<TypedLine>(loop_);
  }
  if (typed_) typed_->show();
  if (!reading_ && !ended_ && lines_.empty()) {
    reading_ = loop_.when_readable(StandardStream::input, [this] { read_input(); });
  }
  return wait_without_reading();
}

bool StandardConsole::wait_without_reading() {
  if (!interrupted()) loop_.wait();
  return !interrupted();
}

std::optional<std::string> StandardConsole::read_secret(std::string_view prompt) {
  if (!interactive_) return read_line();
  // A secret is not echoed, so the terminal's own line editing is enough for it.
  typed_.reset();
  termios usual{};
  tcgetattr(STDIN_FILENO, &usual);
  termios quiet = usual;
  quiet.c_lflag &= ~static_cast<tcflag_t>(ECHO);
  tcsetattr(STDIN_FILENO, TCSANOW, &quiet);
  std::cerr << prompt << ' ' << std::flush;
  reads_secret_ = true;
  auto line = read_line();
  reads_secret_ = false;
  tcsetattr(STDIN_FILENO, TCSANOW, &usual);
  std::cerr << '\n';
  return line;
}

void StandardConsole::read_input() {
  reading_.reset();
  std::array<char, 4096> buffer{};
  const ssize_t size = read(STDIN_FILENO, buffer.data(), buffer.size());
  if (size < 0 && (errno == EINTR || errno == EAGAIN)) return;
  if (size <= 0) {
    add_line(piped_.finish());
    ended_ = true;
    return;
  }
  for (const char byte : std::string_view(buffer.data(), static_cast<std::size_t>(size))) {
    if (!typed_) {
      add_line(piped_.take(byte));
    } else if (typed_->ends_input(byte)) {
      ended_ = true;
    } else {
      add_line(typed_->type(byte));
    }
  }
}

void StandardConsole::add_line(std::optional<std::string> line) {
  if (line) lines_.emplace_back(proto::without_byte_order_mark(*line));
}

}  // namespace connectn::client
