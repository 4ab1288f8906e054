#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <variant>

#include "client/address/handover_link.hpp"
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

/// What the keys go to on the game screen. Only one of these is open at a time.
namespace game_mode {

struct Board {};
struct Chat {
  LineEditor line;
};
/// Awaits y or n.
struct Question {
  std::string text;
  std::function<void()> on_yes;
};
struct Help {};
/// The QR code of a waiting room's link, alone on the screen.
struct QrCode {};

/// The link that moves this seat to another device.
struct Handover {
  HandoverOffer offer;
};

}  // namespace game_mode

using GameMode = std::variant<game_mode::Board, game_mode::Chat, game_mode::Question,
                              game_mode::Help, game_mode::QrCode, game_mode::Handover>;

/// What the game screen shows besides the session's view, such as the aim and the chat line.
struct GameScene {
  /// The column under the hovering piece.
  int column = 0;
  /// The middle of the view, on a board that scrolls.
  Cell focus;
  /// A column number being typed.
  std::string digits;
  GameMode mode;
  std::deque<LogEntry> log;
  /// How many of the log's newest lines have been scrolled out of view.
  int log_scroll = 0;
  StatusMessage status;
  /// Without colours, only the player knows which way round a QR code must be.
  bool light_terminal = false;
  /// How many other games wait for the player, if this one lets them go there.
  std::size_t other_games = 0;
  /// How far the last piece has fallen, from 0 to 1.
  double fallen = 1;

  template <typename Mode>
  bool is_in() const {
    return std::holds_alternative<Mode>(mode);
  }
  /// Goes back to the board, if this mode is the open one.
  template <typename Mode>
  void close() {
    if (is_in<Mode>()) mode = game_mode::Board{};
  }
};

}  // namespace connectn::client
