#pragma once

#include <deque>
#include <optional>
#include <string>

#include "client/tui/drawing/line_editor.hpp"
#include "client/tui/drawing/widgets.hpp"
#include "common/game/board.hpp"

namespace connectn::client {

/// A chat line, or a piece of news if it has no speaker.
struct LogEntry {
  std::optional<Seat> speaker;
  std::string name;
  std::string text;
};

/// What the game screen shows beyond the session's view: all that the player has done to it.
struct GameScene {
  /// The column under the hovering piece.
  int column = 0;
  /// The middle of the view, on a board that scrolls.
  Cell focus;
  /// A column number being typed.
  std::string digits;
  std::optional<LineEditor> chat;
  std::deque<LogEntry> log;
  /// How many of its newest lines have been scrolled out of view.
  int log_scroll = 0;
  Remark remark;
  /// Awaits y or n, unless it is empty.
  std::string question;
  bool help = false;
  bool qr_code_alone = false;
  /// Without colours, only the player knows which way round a QR code must be.
  bool light_terminal = false;
  /// How far the last piece has fallen, from 0 to 1.
  double fallen = 1;
};

}  // namespace connectn::client
