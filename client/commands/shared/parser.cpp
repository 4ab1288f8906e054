#include "client/commands/shared/parser.hpp"

#include <fmt/format.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace connectn::client {
namespace {

constexpr const char* command_footer =
    "Every command also takes --plain, --theme, --bell and --ca. See `connectn --help`.";

/// The words that name a command after `connectn`, such as "tournament enter".
std::string command_words(const CLI::App& app) {
  const CLI::App* parent = app.get_parent();
  if (parent == nullptr) return "";
  return parent->get_parent() == nullptr ? app.get_name()
                                         : command_words(*parent) + ' ' + app.get_name();
}

/// Whether the text is a flag of this command, or one that every command takes.
bool is_flag_of(const CLI::App* app, const std::string& text) {
  if (app == nullptr || !text.starts_with("--")) return false;
  return app->get_option_no_throw(text) != nullptr || is_flag_of(app->get_parent(), text);
}

}  // namespace

std::string in_a_sentence(const std::vector<std::string>& words, std::string_view conjunction) {
  std::string text;
  for (const std::string& word : words) {
    if (!text.empty()) text += &word == &words.back() ? fmt::format(" {} ", conjunction) : ", ";
    text += word;
  }
  return text;
}

Argument& Argument::required() {
  option_.required();
  return *this;
}

Argument& Argument::needs(const Argument& other) {
  option_.needs(&other.option_);
  return *this;
}

Argument& Argument::excludes(const Argument& other) {
  option_.excludes(&other.option_);
  return *this;
}

Argument& Argument::by_default(std::string text) {
  default_ = std::move(text);
  return *this;
}

Argument& Argument::repeatable() {
  option_.take_last();
  return *this;
}

bool Argument::is_given() const { return option_.count() > 0; }

void Argument::refuse(std::string_view why) const {
  if (option_.get_positional()) throw WrongCall(std::string(why));
  throw WrongCall(fmt::format("{}: {}", option_.get_name(), why));
}

void Argument::refuse_if_given(std::string_view why) const {
  if (is_given()) refuse(why);
}

void Argument::read(const CLI::App& command) const {
  if (!reader_ || (!is_given() && !default_)) return;
  if (option_.count() > 1 &&
      option_.get_multi_option_policy() != CLI::MultiOptionPolicy::TakeLast) {
    refuse("Give this flag only once.");
  }
  // CLI11 takes whatever follows a flag for its value, so `--name --swap` would name a player.
  if (is_given() && option_.nonpositional() && is_flag_of(&command, option_.results().back())) {
    throw WrongCall(option_.get_name() + " needs a value.");
  }
  try {
    reader_(is_given() ? option_.results().back() : *default_);
  } catch (const WrongCall& wrong) {
    if (is_given()) refuse(wrong.what());
    throw;
  }
}

Parser::Parser(const char* description, const char* overview, const GlobalFlags& flags)
    : owned_app_(std::make_unique<CLI::App>(description, "connectn")),
      app_(*owned_app_),
      flags_(flags) {
  app_.set_version_flag("--version", "connectn " CONNECTN_VERSION, "Print the version");
  app_.require_subcommand(0, 1)->footer(overview);
  app_.get_formatter()->label("SUBCOMMAND", "COMMAND");
}

Parser::Parser(CLI::App& app, const GlobalFlags& flags) : app_(app), flags_(flags) {
  // Falling through to the program's parser is what lets its flags stand after a command.
  app_.group("Commands")->footer(command_footer)->fallthrough();
}

Parser::~Parser() = default;

Parser& Parser::add_child(const char* name, const char* help) {
  return children_.emplace_back(*app_.add_subcommand(name, help), flags_);
}

Parser& Parser::add_group(const char* name, const char* help) {
  Parser& group = add_child(name, help);
  group.app_.require_subcommand(1);
  return group;
}

void Parser::set_command(std::unique_ptr<Command> command) {
  command_ = std::move(command);
  command_->declare(*this);
}

Argument& Parser::positional(const char* name, const char* help, ArgumentReader reader) {
  return option(name, "", help, std::move(reader));
}

Argument& Parser::option(const std::string& name, const char* value_name, const std::string& help,
                         ArgumentReader reader) {
  CLI::Option* option = app_.add_option(name, CLI::callback_t{}, help)->type_name(value_name);
  // CLI11 must let a repeated flag pass, so that `Argument::read` can refuse it in a sentence.
  return arguments_.emplace_back(*option->take_all(), std::move(reader));
}

Argument& Parser::flag(const std::string& name, const std::string& help,
                       std::function<void()> on_given) {
  return arguments_.emplace_back(*app_.add_flag_callback(name, std::move(on_given), help), nullptr);
}

Argument& Parser::flag(const std::string& name, const std::string& help, bool& target) {
  return flag(name, help, [&target] { target = true; });
}

void Parser::check(std::function<void()> check) { checks_.push_back(std::move(check)); }

Command* Parser::parse(int argc, const char* const* argv) {
  try {
    app_.parse(argc, argv);
  } catch (const CLI::Success& help_or_version) {
    app_.exit(help_or_version);
    return nullptr;
  } catch (const CLI::ArgumentMismatch&) {
    // A flag takes whatever follows as its value, so only the last word can lack one.
    throw WrongCall(fmt::format("{} needs a value.", argv[argc - 1]));
  } catch (const CLI::ParseError& error) {
    refuse_missing_command();
    refuse_unknown_words(argv[1]);
    throw WrongCall(fmt::format("{}.", error.what()));
  }
  return read_values();
}

std::string Parser::chosen_name() const {
  const std::string words = command_words(chosen().app_);
  return words.empty() ? app_.get_name() : app_.get_name() + ' ' + words;
}

const Parser* Parser::chosen_child() const {
  for (const Parser& child : children_) {
    if (child.app_.parsed()) return &child;
  }
  return nullptr;
}

const Parser& Parser::chosen() const {
  const Parser* child = chosen_child();
  return child != nullptr ? child->chosen() : *this;
}

Command* Parser::read_values() const {
  for (const Argument& argument : arguments_) argument.read(app_);
  for (const auto& check : checks_) check();
  const Parser* child = chosen_child();
  return child != nullptr ? child->read_values() : command_.get();
}

void Parser::find_commands_with(const std::string& flag, std::vector<std::string>& names) const {
  if (app_.get_option_no_throw(flag) != nullptr) names.push_back(command_words(app_));
  for (const Parser& child : children_) child.find_commands_with(flag, names);
}

void Parser::refuse_unknown_flag(const std::string& flag) const {
  const CLI::App& command = chosen().app_;
  if (command.get_option_no_throw(flag) != nullptr) {
    throw WrongCall(fmt::format("{} must come after {}.", flag, command_words(command)));
  }
  std::vector<std::string> names;
  find_commands_with(flag, names);
  if (names.empty()) throw WrongCall(fmt::format("There is no flag {}.", flag));
  throw WrongCall(fmt::format("{} is only for {}.", flag, in_a_sentence(names, "and")));
}

/// Explains the first word that no parser has taken, if there is one. A mistyped flag comes first,
/// because its value is what has pushed the other words out of place.
void Parser::refuse_unknown_words(std::string_view first_argument) const {
  std::vector<std::string> words = app_.remaining(true);
  std::erase(words, "--");
  if (words.empty()) return;
  const bool is_in_place_of_command = chosen_child() == nullptr || words.front() == first_argument;
  if (is_in_place_of_command && !words.front().starts_with('-')) {
    throw WrongCall(fmt::format(R"("{}" is not a command.)", words.front()));
  }
  for (const std::string& word : words) {
    if (word.size() > 1 && word.starts_with('-'))
      refuse_unknown_flag(word.substr(0, word.find('=')));
  }
  throw WrongCall(fmt::format(
      R"("{}" is one argument too many. If it is part of a value with spaces, quote that value.)",
      words.front()));
}

void Parser::refuse_missing_command() const {
  const Parser& group = chosen();
  if (group.command_) return;
  std::vector<std::string> names;
  for (const Parser& child : group.children_) names.push_back(child.app_.get_name());
  throw WrongCall(fmt::format("{} must be followed by a command: {}.", group.app_.get_name(),
                              in_a_sentence(names, "or")));
}

}  // namespace connectn::client
