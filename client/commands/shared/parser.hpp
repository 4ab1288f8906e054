#pragma once

#include <functional>
#include <list>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "client/commands/shared/command.hpp"
#include "client/menu/typed_values.hpp"

// CLI11 is slow to compile, so only parser.cpp includes it.
namespace CLI {
class App;
class Option;
}  // namespace CLI

namespace connectn::client {

/// Says in a sentence what is wrong with the command line. The program then exits with status 2.
struct WrongCall : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Lists words for a message, as in "create, match and local".
std::string in_a_sentence(const std::vector<std::string>& words, std::string_view conjunction);

/// The parsed value, or else a `WrongCall` with the parser's sentence.
template <typename Value>
Value value_or_refuse(Parsed<Value> parsed) {
  if (!parsed) throw WrongCall(parsed.error());
  return *std::move(parsed);
}

/// Stores the text of an argument as a typed value, or throws `WrongCall`.
using ArgumentReader = std::function<void(std::string_view text)>;

/// A flag or a positional argument that a command has declared.
class Argument {
 public:
  Argument(CLI::Option& option, ArgumentReader reader)
      : option_(option), reader_(std::move(reader)) {}

  Argument& required();
  Argument& needs(const Argument& other);
  Argument& excludes(const Argument& other);
  /// If the argument is left out, `text` is read in its place.
  Argument& by_default(std::string text);
  /// Lets the flag be repeated, as it is when a shell alias already has it. The last one counts.
  Argument& repeatable();

  bool is_given() const;
  /// Throws `WrongCall` with the flag's name in front of the sentence.
  [[noreturn]] void refuse(std::string_view why) const;
  /// Refuses the argument if it is on the command line.
  void refuse_if_given(std::string_view why) const;

 private:
  friend class Parser;
  void read(const CLI::App& command) const;

  CLI::Option& option_;
  ArgumentReader reader_;
  std::optional<std::string> default_;
};

/// The arguments of one command, or of a group of commands such as `connectn tournament`.
///
/// CLI11 splits the command line, prints the help, and checks which arguments are required or go
/// together. Only then are the values read, in the order of their declaration, so that `--help`
/// and a mistyped flag are never hidden behind a complaint about a value. CLI11's own conversions
/// are not used, because they read `010` as 8 and `0x10` as 16.
class Parser {
 public:
  /// Makes the parser for the whole program. `overview` ends its help.
  Parser(const char* description, const char* overview, const GlobalFlags& flags);
  /// Makes the parser for a command. Use `add_command` or `add_group` for that.
  Parser(CLI::App& app, const GlobalFlags& flags);
  Parser(const Parser&) = delete;
  Parser& operator=(const Parser&) = delete;
  ~Parser();

  template <typename CommandType>
  void add_command(const char* name, const char* help) {
    add_child(name, help).set_command(std::make_unique<CommandType>());
  }
  /// Adds a word that must be followed by one of the commands that are then added to the result.
  Parser& add_group(const char* name, const char* help);
  /// Sets what runs if the command line names none of this parser's commands.
  void set_command(std::unique_ptr<Command> command);

  Argument& positional(const char* name, const char* help, ArgumentReader reader);
  /// A flag with a value, such as `--rows ROWS`.
  Argument& option(const std::string& name, const char* value_name, const std::string& help,
                   ArgumentReader reader);
  /// A flag without a value, which calls a function or sets `target`.
  Argument& flag(const std::string& name, const std::string& help, std::function<void()> on_given);
  Argument& flag(const std::string& name, const std::string& help, bool& target);
  /// Adds a check of several arguments together, which runs after all of them have been read.
  void check(std::function<void()> check);

  /// The flags that every command takes. They are read before any argument of a command.
  const GlobalFlags& flags() const { return flags_; }

  /// Reads the command line, and returns the command to run, or null once the help or the version
  /// has been printed. Throws `WrongCall`.
  Command* parse(int argc, const char* const* argv);
  /// As much of a command as `parse` has recognized, such as "connectn tournament enter".
  std::string chosen_name() const;

 private:
  Parser& add_child(const char* name, const char* help);
  const Parser* chosen_child() const;
  const Parser& chosen() const;
  Command* read_values() const;
  void find_commands_with(const std::string& flag, std::vector<std::string>& names) const;
  void refuse_unknown_flag(const std::string& flag) const;
  void refuse_unknown_words(std::string_view first_argument) const;
  void refuse_missing_command() const;

  std::unique_ptr<CLI::App> owned_app_;
  CLI::App& app_;
  const GlobalFlags& flags_;
  std::unique_ptr<Command> command_;
  // These are lists because references to their elements are handed out.
  std::list<Parser> children_;
  std::list<Argument> arguments_;
  std::vector<std::function<void()>> checks_;
};

}  // namespace connectn::client
