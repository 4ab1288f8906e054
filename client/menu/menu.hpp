#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "client/menu/form.hpp"
#include "client/menu/form_reader.hpp"
#include "client/saved/credentials.hpp"
#include "client/saved/preference_store.hpp"

namespace connectn::client {

struct MenuItem {
  std::string_view label;
  std::string_view description;
  std::function<Form()> form;
  /// The key that opens this item on the full screen.
  char shortcut = ' ';
};

/// What the menu offers and asks. The name, server and settings in a submitted form are remembered
/// for the next time.
class Menu {
 public:
  /// `themes` are the names that the Settings form offers. The first is the default.
  Menu(PreferenceStore& preferences, Credentials& credentials, std::string ca_file,
       std::span<const std::string_view> themes);
  Menu(const Menu&) = delete;
  Menu& operator=(const Menu&) = delete;

  std::span<const MenuItem> items() const { return items_; }
  /// The form for creating a room that is listed in this server's lobby.
  Form public_room_form(const proto::Server& server) const;
  /// The form for sending this challenge, which has all its answers already.
  Form challenge_form(const Challenge& challenge) const;
  /// Asks for the names that `game` lacks, and gives the game with those names filled in.
  Form names_form(const LocalGame& game) const;
  /// Asks for a server's password, and then gives the `refused` activity again.
  Form password_form(const PasswordNeeded& asker, const Activity& refused) const;

 private:
  Form create_form() const;
  Form join_form() const;
  Form lobby_form() const;
  Form match_form() const;
  Form resume_form() const;
  Form computer_form() const;
  Form local_form() const;
  Form over_under_form() const;
  Form settings_form() const;
  Form games_form() const;
  Form leaderboard_form() const;
  Form register_form() const;
  Form phone_form() const;
  Form puzzle_form() const;

  FormField name_field() const;
  FormField server_field() const;
  /// Makes a form that calls `read` on its answers when it is submitted.
  Form make_form(std::vector<FormField> fields, const std::function<Activity(FormReader&)>& read,
                 std::vector<FormField> more_fields = {}) const;

  PreferenceStore& preferences_;
  Credentials& credentials_;
  std::string ca_file_;
  std::vector<std::string_view> themes_;
  std::vector<MenuItem> items_;
};

}  // namespace connectn::client
