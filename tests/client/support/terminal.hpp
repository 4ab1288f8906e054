#pragma once

#include <sys/types.h>

#include <functional>
#include <string>
#include <string_view>

#include "tests/support/descriptor.hpp"
#include "tests/support/temp_folder.hpp"

struct VTerm;

namespace connectn::test {

/// An emulated terminal of 80x24 on a real pty, with a shell in it that has `connectn` in its
/// path. A wait that comes to nothing throws, with the screen.
class Terminal {
 public:
  /// What programs switch on and off with escape codes.
  struct Modes {
    bool cursor_visible = true;
    bool alternate_screen = false;
    bool mouse = false;
  };

  Terminal();
  ~Terminal();
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;

  /// Enters a command at the shell's prompt.
  void run(const std::string& command);
  void type(std::string_view keys);
  void click(int row, int column);
  void resize(int rows, int columns);
  /// Signals the command that is running.
  void signal(int number);

  void wait_for(std::string_view text);
  void wait_until(const std::function<bool()>& condition);
  /// Waits for the command to end or stop, and returns its status.
  int wait_for_status();

  std::string screen() const;
  /// Every byte that has been written to it.
  const std::string& written() const { return written_; }
  const Modes& modes() const { return modes_; }
  /// Whether it is as a shell needs it: echo, line editing, cursor, screen and mouse.
  bool is_restored() const;

 private:
  TempFolder home_;
  Descriptor master_;
  pid_t shell_ = -1;
  VTerm* emulator_;
  Modes modes_;
  std::string written_;
  std::size_t command_start_ = 0;
};

}  // namespace connectn::test
