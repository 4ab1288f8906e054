#pragma once

#include <expected>
#include <memory>
#include <string>
#include <string_view>

#include "client/tui/drawing/canvas.hpp"

struct screen;

namespace connectn::client {

/// The terminal, through ncurses. It paints pictures, and decides nothing.
/// Destroying it puts the terminal back as it was.
class CursesScreen {
 public:
  /// Takes over the terminal, or says why the standard streams cannot show a full screen.
  static std::expected<std::unique_ptr<CursesScreen>, std::string> open();

  explicit CursesScreen(screen* terminal);
  ~CursesScreen();
  CursesScreen(const CursesScreen&) = delete;
  CursesScreen& operator=(const CursesScreen&) = delete;

  Capabilities capabilities() const { return capabilities_; }
  /// Asks the terminal for its size, and tells ncurses if the size has changed.
  Size measure();
  void paint(const Canvas& canvas);

  void take_mouse(bool wanted);
  void ring();
  /// Sets the window's title, where the terminal has one. An empty text puts the user's own back.
  void set_title(const std::string& title);
  /// Makes the next `paint` start afresh.
  void forget_picture();
  /// Uses OSC 52, which some terminals ignore.
  void copy_to_clipboard(std::string_view text);

  /// Hands the terminal back, until the next `paint`.
  void release();

 private:
  void bracket_pastes(bool wanted);

  screen* terminal_;
  Capabilities capabilities_;
  /// The title that this program has set, if it has.
  std::string title_;
  bool has_mouse_ = false;
  bool brackets_pastes_ = false;
};

}  // namespace connectn::client
