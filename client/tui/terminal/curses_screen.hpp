#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <variant>

#include "client/tui/pictures/canvas.hpp"

struct screen;

namespace connectn::client {

/// A key, or the place of a click.
using Input = std::variant<Key, Point>;

/// The terminal, through ncurses. It paints pictures and reads keys, and decides nothing.
/// Destroying it puts the terminal back as it was.
class CursesScreen {
 public:
  /// Nothing unless both ends are a terminal that can place its cursor.
  static std::unique_ptr<CursesScreen> open();

  explicit CursesScreen(screen* terminal);
  ~CursesScreen();
  CursesScreen(const CursesScreen&) = delete;
  CursesScreen& operator=(const CursesScreen&) = delete;

  Capabilities capabilities() const { return capabilities_; }
  /// Asks the terminal, and makes ncurses follow if it has changed.
  Size measure();
  void paint(const Canvas& canvas);
  /// Never waits.
  std::optional<Input> read();

  void take_mouse(bool wanted);
  void ring();
  /// Terminals that do not know how ignore this.
  void copy_to_clipboard(std::string_view text);

  /// Hands the terminal back, until the next `paint`.
  void release();

 private:
  screen* terminal_;
  Capabilities capabilities_;
  bool has_mouse_ = false;
};

}  // namespace connectn::client
