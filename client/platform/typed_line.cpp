#include "client/platform/typed_line.hpp"

#include <unistd.h>

#include <csignal>
#include <iostream>
#include <utility>

#include "client/platform/tty.hpp"
#include "proto/text/glyphs.hpp"

namespace connectn::client {
namespace {

constexpr std::string_view typing_prompt = "> ";
constexpr std::size_t longest_typed_line = 4096;

int terminal_width() { return window_size().value_or(WindowSize{80, 24}).columns; }

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) == 0x80; }

}  // namespace

TypedLine::TypedLine(EventLoop& loop) {
  tcgetattr(STDIN_FILENO, &original_);
  suspension_ = loop.on_signal(SIGTSTP, [this] {
    restore_terminal();
    suspend_program();
    take_terminal();
  });
  take_terminal();
}

TypedLine::~TypedLine() { restore_terminal(); }

void TypedLine::take_terminal() {
  termios quiet = original_;
  quiet.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
  quiet.c_cc[VMIN] = 1;
  quiet.c_cc[VTIME] = 0;
  tcsetattr(STDIN_FILENO, TCSANOW, &quiet);
}

void TypedLine::restore_terminal() {
  hide();
  tcsetattr(STDIN_FILENO, TCSANOW, &original_);
}

bool TypedLine::is_key(char byte, int key) const {
  return byte != '\0' && static_cast<cc_t>(byte) == original_.c_cc[key];
}

bool TypedLine::ends_input(char byte) const { return text_.empty() && is_key(byte, VEOF); }

std::optional<std::string> TypedLine::type(char byte) {
  show();
  if (byte == '\n' || byte == '\r') {
    std::cout << '\n' << std::flush;
    shown_ = false;
    escape_ = Escape::none;
    return std::exchange(text_, {});
  }
  if (skips_escape(byte)) return std::nullopt;
  if (is_key(byte, VERASE) || byte == '\b' || byte == '\x7F') {
    erase_character();
  } else if (is_key(byte, VKILL)) {
    while (!text_.empty()) erase_character();
  } else if (is_key(byte, VWERASE)) {
    while (text_.ends_with(' ')) erase_character();
    while (!text_.empty() && !text_.ends_with(' ')) erase_character();
  } else if (static_cast<unsigned char>(byte) >= ' ' && text_.size() < longest_typed_line) {
    text_ += byte;
    std::cout << byte;
  }
  std::cout << std::flush;
  return std::nullopt;
}

/// An arrow key would otherwise type "[A".
bool TypedLine::skips_escape(char byte) {
  if (byte == '\x1B') {
    escape_ = Escape::begun;
  } else if (escape_ == Escape::begun && (byte == '[' || byte == 'O')) {
    escape_ = Escape::sequence;
  } else if (escape_ == Escape::sequence) {
    if (byte >= '@') escape_ = Escape::none;
  } else {
    escape_ = Escape::none;
    return false;
  }
  return true;
}

void TypedLine::erase_character() {
  if (text_.empty()) return;
  std::size_t start = text_.size() - 1;
  while (start > 0 && continues_character(text_[start])) --start;
  for (int left = proto::text_width(text_.substr(start)); left > 0; --left) std::cout << "\b \b";
  text_.resize(start);
}

void TypedLine::show() {
  if (!std::exchange(shown_, true)) std::cout << typing_prompt << text_ << std::flush;
}

void TypedLine::hide() {
  if (!std::exchange(shown_, false)) return;
  const int width = proto::text_width(typing_prompt) + proto::text_width(text_);
  // A line that has wrapped cannot be reached again; it stays, and is repeated whole below.
  std::cout << (width < terminal_width() ? '\r' + proto::padded("", width) + '\r' : "\n")
            << std::flush;
}

}  // namespace connectn::client
