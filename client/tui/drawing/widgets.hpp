#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "client/tui/drawing/canvas.hpp"
#include "client/tui/drawing/layout.hpp"
#include "proto/messages/message.hpp"

/// The parts that several pictures share.
namespace connectn::client {

/// A key and what it does. Clicking it presses `key`.
struct KeyHint {
  std::string_view keys;
  std::string_view label;
  std::optional<Key> key;
};

/// The bottom line. Where they don't all fit, the last two stay and those before them give way.
void draw_key_line(Canvas& canvas, std::span<const KeyHint> hints);

/// A box in the middle of the window that lists keys.
void draw_help(Canvas& canvas, std::span<const KeyHint> hints);

/// A box in the middle of the window, with a question to answer by y or n.
void draw_question(Canvas& canvas, std::string_view question);

/// Something to tell the player.
struct StatusMessage {
  std::string text;
  bool is_error = false;
};

/// On the line above the key line; one that is too long takes more lines above that.
void draw_status(Canvas& canvas, const StatusMessage& status);

/// Wraps text into `area`, as far as it fits. Returns the y below it.
int draw_paragraph(Canvas& canvas, Rect area, std::string_view text, Style style,
                   bool centered = false);

/// Who won and why, in the lane above the board, so that the board stays in view.
void draw_banner(Canvas& canvas, const Layout& layout, const proto::State& state,
                 std::string_view what_next);

/// A title followed by a rule.
void draw_heading(Canvas& canvas, Rect line, std::string_view title);

void draw_too_small(Canvas& canvas);

}  // namespace connectn::client
