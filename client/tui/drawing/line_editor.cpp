#include "client/tui/drawing/line_editor.hpp"

#include <algorithm>

namespace connectn::client {
namespace {

constexpr char32_t with_control(char32_t letter) { return letter - U'A' + 1; }

}  // namespace

LineEditor::LineEditor(std::string_view text, std::size_t max_length)
    : text_(proto::from_utf8(text)), caret_(text_.size()), max_length_(max_length) {}

void LineEditor::press(const Key& key) {
  switch (key.kind) {
    using enum Key::Kind;
    case left: caret_ -= std::min<std::size_t>(caret_, 1); break;
    case right: caret_ = std::min(caret_ + 1, text_.size()); break;
    case home: caret_ = 0; break;
    case end: caret_ = text_.size(); break;
    case backspace: erase_back_to(caret_ - std::min<std::size_t>(caret_, 1)); break;
    case erase: text_.erase(caret_, 1); break;
    case character: type(key.character); break;
    default: break;
  }
}

void LineEditor::type(char32_t character) {
  if (character == with_control(U'A')) {
    caret_ = 0;
  } else if (character == with_control(U'E')) {
    caret_ = text_.size();
  } else if (character == with_control(U'U')) {
    erase_back_to(0);
  } else if (character == with_control(U'W')) {
    std::size_t start = caret_;
    while (start > 0 && text_[start - 1] == U' ') --start;
    while (start > 0 && text_[start - 1] != U' ') --start;
    erase_back_to(start);
  } else if (Key::typed(character).is_text() && text_.size() < max_length_) {
    text_.insert(caret_++, 1, character);
  }
}

void LineEditor::erase_back_to(std::size_t position) {
  text_.erase(position, caret_ - position);
  caret_ = position;
}

void LineEditor::draw(Canvas& canvas, Rect line, Style style) const {
  const std::u32string_view all = text_;
  std::size_t first = caret_;
  int before_caret = 0;
  for (; first > 0; --first) {
    const int width = proto::text_width(proto::to_utf8(all.substr(first - 1, 1)));
    if (before_caret + width >= line.width) break;
    before_caret += width;
  }
  canvas.fill(line, style);
  canvas.write({line.x, line.y}, proto::shortened(proto::to_utf8(all.substr(first)), line.width),
               style);
  canvas.caret = Point{line.x + before_caret, line.y};
}

}  // namespace connectn::client
