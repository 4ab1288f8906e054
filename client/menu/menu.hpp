#pragma once

#include <algorithm>
#include <cstddef>
#include <expected>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "client/menu/activity.hpp"

/// The menu and its forms, as either front end presents them.
namespace connectn::client {

/// One question of a form.
struct FormField {
  /// No other field of the form has it.
  std::string_view label;
  std::string value;
  std::string_view help;
  /// The only values that it can have, if it is not free text.
  std::vector<std::string_view> options;
  /// Enter goes on to the next field, and does not submit the form.
  bool enter_moves_on = false;
  /// Takes the place of `help` while that option is chosen. Options past its end share the last.
  std::vector<std::string_view> option_help;
  /// What is typed is not shown.
  bool secret = false;

  std::string_view help_for_value() const {
    if (option_help.empty()) return help;
    const auto chosen = std::ranges::find(options, value) - options.begin();
    return option_help[std::min(static_cast<std::size_t>(chosen), option_help.size() - 1)];
  }
};

struct FormFault {
  std::size_t field = 0;
  std::string message;
};

/// Questions, filled with the usual answers. There may be none.
struct Form {
  using Result = std::expected<Activity, FormFault>;

  std::string_view title;
  std::vector<FormField> fields;
  /// Turns the answers into what they ask for. `OpenMenu` means that they were saved.
  std::function<Result(const Form&)> on_submit;
  /// The verb for submitting it.
  std::string_view action = "start";
  /// Questions that most players have no use for. Until `show_more`, their usual answers hold.
  std::vector<FormField> more_fields;
  /// It is not come back to after what it starts.
  bool is_asked_once = false;

  Result submit() const { return on_submit(*this); }
  void show_more() {
    fields.insert(fields.end(), more_fields.begin(), more_fields.end());
    more_fields.clear();
  }
};

struct MenuItem {
  std::string_view label;
  std::string_view blurb;
  std::function<Form()> form;
  /// The key that opens it on the full screen.
  char shortcut = ' ';
};

/// client/app/ supplies the real one.
class Menu {
 public:
  virtual ~Menu() = default;

  virtual std::span<const MenuItem> items() const = 0;
  /// Creates a room that is listed in this server's lobby.
  virtual Form public_room_form(const proto::Server& server) const = 0;
  /// Asks for the names that `game` lacks, and gives the game with them.
  virtual Form names_form(const LocalGame& game) const = 0;
  /// Asks for a server's password, and gives the activity that was refused for want of it.
  virtual Form password_form(const proto::Server& server, const Activity& refused) const = 0;
};

}  // namespace connectn::client
