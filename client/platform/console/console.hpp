#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace connectn::client {

/// Lines in and lines out, without escape codes.
class Console {
 public:
  virtual ~Console() = default;

  /// Prints one line, or several.
  virtual void say(std::string_view text) = 0;
  /// Prints on standard error.
  virtual void complain(std::string_view text) = 0;
  virtual void ring() = 0;

  /// Whether a person is typing, rather than a script being fed.
  virtual bool interactive() const = 0;
  /// The next whole line, if one has come. The line stays until `drop_line`.
  virtual std::optional<std::string> peek_line() const = 0;
  virtual void drop_line() = 0;
  /// Whether every line has been dropped, and no more will come.
  virtual bool input_ended() const = 0;

  /// Sleeps until anything happens. False once the program has been told to end.
  virtual bool wait() = 0;
  /// Like `wait`, but leaves the input to whoever reads it next, such as a shell.
  virtual bool wait_without_reading() = 0;
  virtual bool interrupted() const = 0;

  /// Like `read_line`, but a person is prompted on standard error, and what they type is not shown.
  virtual std::optional<std::string> read_secret(std::string_view prompt) = 0;

  /// Waits for the next line. Nothing at the end of the input or of the program.
  std::optional<std::string> read_line() {
    while (!peek_line()) {
      if (input_ended() || !wait()) return std::nullopt;
    }
    auto line = peek_line();
    drop_line();
    return line;
  }
};

}  // namespace connectn::client
