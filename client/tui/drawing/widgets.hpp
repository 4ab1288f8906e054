#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "client/tui/drawing/canvas.hpp"
#include "client/tui/drawing/layout.hpp"
#include "proto/messages/message.hpp"

/// The parts that several pictures share.
namespace connectn::client {

/// A key and what it does. A click on the hint presses `key`.
struct KeyHint {
  std::string_view keys;
  std::string_view label;
  std::optional<Key> key;
};

/// `key` must be one letter.
constexpr KeyHint letter_hint(std::string_view key, std::string_view label) {
  return {key, label, Key::typed(static_cast<char32_t>(key.front()))};
}
constexpr KeyHint enter_hint(std::string_view label) {
  return {"Enter", label, Key{Key::Kind::enter}};
}
inline constexpr KeyHint choose_hint{"↑↓", "choose"};
inline constexpr KeyHint next_game_hint = letter_hint("n", "next game");
inline constexpr KeyHint back_hint{"Esc", "back", Key{Key::Kind::escape}};

/// Draws the bottom line. If the hints do not all fit, the last two stay, and hints before them are
/// left out.
void draw_key_line(Canvas& canvas, std::vector<KeyHint> hints);

/// A box in the middle of the window that lists keys.
void draw_help(Canvas& canvas, std::span<const KeyHint> hints);

/// A box in the middle of the window, with a question to answer by y or n.
void draw_question(Canvas& canvas, std::string_view question);

struct StyledText {
  std::string text;
  Style style;
};

/// A sentence for the status line.
struct StatusMessage {
  std::string text;
  bool is_error = false;
};

/// Draws the status line, just above the key line. A long message takes more lines above that.
void draw_status(Canvas& canvas, const StatusMessage& status);
int status_height(Size window, const StatusMessage& status);

/// Wraps text into `area`, as far as it fits. Returns the y below it.
int draw_paragraph(Canvas& canvas, Rect area, std::string_view text, Style style,
                   bool centered = false);

/// Who won and why, in the lane above the board, so that the board stays in view.
void draw_banner(Canvas& canvas, const Layout& layout, const proto::State& state,
                 std::string_view what_next);

/// A title followed by a rule.
void draw_heading(Canvas& canvas, Rect line, std::string_view title);

void draw_connecting(Canvas& canvas);
void draw_too_small(Canvas& canvas);

/// An area of at most this size, in the middle of what the status and key lines leave.
Rect middle_area(const Canvas& canvas, Size wanted);

/// Calls `draw(index, line)` for the items around the chosen one, as many as `area` has lines.
void draw_list(Canvas& canvas, Rect area, int count, int chosen,
               const std::function<void(int, Rect)>& draw);

}  // namespace connectn::client
