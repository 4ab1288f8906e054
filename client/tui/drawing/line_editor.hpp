#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "client/tui/drawing/canvas.hpp"

namespace connectn::client {

/// One line of text being typed, with the usual editing keys.
class LineEditor {
 public:
  explicit LineEditor(std::string_view text = "", std::size_t max_length = 300);

  /// Types or edits. Other keys, such as Enter, are ignored.
  void press(const Key& key);
  std::string text() const { return proto::to_utf8(text_); }

  /// Shows the part around the caret, and puts the canvas's caret there.
  void draw(Canvas& canvas, Rect line, Style style) const;

 private:
  void type(char32_t character);
  void erase_back_to(std::size_t position);

  std::u32string text_;
  std::size_t caret_;
  std::size_t max_length_;
};

}  // namespace connectn::client
