#pragma once

#include <termios.h>

#include <optional>
#include <string>

#include "client/platform/console/key_decoder.hpp"
#include "client/platform/system/event_loop.hpp"

namespace connectn::client {

/// The line that a person is typing in plain mode. The terminal's own editing would let arriving
/// text cut the line in two, so this class echoes the line itself, and can hide it and show it
/// again. That needs only carriage returns, spaces and backspaces, which every terminal has.
class TypedLine {
 public:
  explicit TypedLine(EventLoop& loop);
  ~TypedLine();
  TypedLine(const TypedLine&) = delete;
  TypedLine& operator=(const TypedLine&) = delete;

  /// Returns the line when the byte ends it.
  std::optional<std::string> type(char byte);
  bool ends_input(char byte) const;

  void show();
  void hide();

 private:
  bool is_key(char32_t character, int key) const;
  void edit(const Key& key);
  void erase_character();
  void take_terminal();
  void restore_terminal();

  EventLoop& loop_;
  termios original_{};
  std::string text_;
  bool shown_ = false;
  KeyDecoder decoder_;
  Subscription unfinished_key_;
  Subscription suspension_;
};

}  // namespace connectn::client
