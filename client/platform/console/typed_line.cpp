#include "client/platform/console/typed_line.hpp"

#include <unistd.h>

#include <csignal>
#include <iostream>
#include <utility>

#include "client/platform/system/tty.hpp"
#include "proto/text/glyphs.hpp"

namespace connectn::client {
namespace {

constexpr std::string_view typing_prompt = "> ";
constexpr std::size_t longest_typed_line = 4096;

int terminal_width() { return window_size().value_or(WindowSize{80, 24}).columns; }

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) == 0x80; }

}  // namespace

TypedLine::TypedLine(EventLoop& loop) : loop_(loop) {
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

bool TypedLine::is_key(char32_t character, int key) const {
  return character != 0 && character == original_.c_cc[key];
}

bool TypedLine::ends_input(char byte) const {
  return text_.empty() && is_key(static_cast<unsigned char>(byte), VEOF);
}

std::optional<std::string> TypedLine::type(char byte) {
  show();
  unfinished_key_.reset();
  decoder_.feed(byte);
  while (const auto event = decoder_.next()) {
    const auto* key = std::get_if<Key>(&*event);
    if (key == nullptr) continue;
    if (key->is(Key::Kind::enter)) {
      std::cout << '\n' << std::flush;
      shown_ = false;
      return std::exchange(text_, {});
    }
    edit(*key);
  }
  if (const auto patience = decoder_.patience())
    unfinished_key_ = loop_.after(*patience, [this] { edit(decoder_.give_up()); });
  return std::nullopt;
}

void TypedLine::edit(const Key& key) {
  show();
  const char32_t character = key.is(Key::Kind::tab) ? U' ' : key.character;
  if (key.is(Key::Kind::backspace) || is_key(character, VERASE)) {
    erase_character();
  } else if (is_key(character, VKILL)) {
    while (!text_.empty()) erase_character();
  } else if (is_key(character, VWERASE)) {
    while (text_.ends_with(' ')) erase_character();
    while (!text_.empty() && !text_.ends_with(' ')) erase_character();
  } else if (key.is_text() || character == U' ') {
    if (text_.size() >= longest_typed_line) return;
    const std::string typed = proto::to_utf8({&character, 1});
    text_ += typed;
    std::cout << typed;
  }
  std::cout << std::flush;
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
