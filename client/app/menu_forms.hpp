#pragma once

#include <array>
#include <cstdint>
#include <expected>
#include <string>
#include <string_view>
#include <vector>

#include "client/commands/command.hpp"
#include "client/saved/profile.hpp"

/// What the menu offers and asks, for either front end to present.
namespace connectn::client {

enum class Choice : std::uint8_t {
  create,
  join,
  lobby,
  match,
  resume,
  computer,
  local,
  over_under,
  settings,
};

struct MenuItem {
  Choice choice;
  std::string_view label;
  std::string_view blurb;
};

inline constexpr auto menu_items = std::to_array<MenuItem>({
    {Choice::create, "Create a game", "Any board, any N; invite a friend"},
    {Choice::join, "Join a game", "Play, watch or replay by invite"},
    {Choice::lobby, "Lobby", "Open games, and games to watch"},
    {Choice::match, "Quick match", "Play whoever is waiting"},
    {Choice::resume, "Resume", "Return to your unfinished game"},
    {Choice::computer, "Play the computer", "Five levels; needs no server"},
    {Choice::local, "Local game", "Two people at this keyboard"},
    {Choice::over_under, "Over Under", "A quick guess at a number"},
    {Choice::settings, "Settings", "Name, server, theme and bell"},
});

/// The opponent that makes a new room public.
inline constexpr std::string_view public_opponent = "anyone in the lobby";

/// One question of a form.
struct Field {
  /// The argument that it fills.
  std::string_view id;
  std::string_view label;
  std::string value;
  std::string_view help;
  /// The only values that it can have, if it is not free text.
  std::vector<std::string_view> options;
};

/// What a choice needs to know, filled with the usual answers. It may need nothing.
struct Form {
  Choice choice = Choice::create;
  std::vector<Field> fields;

  std::string_view title() const { return menu_items[static_cast<std::size_t>(choice)].label; }
};

struct FormFault {
  std::size_t field = 0;
  std::string message;
};

Form form_for(Choice choice, const Profile& profile);

/// The form for two people, asking only for the names that `game` lacks.
Form form_for_names(const LocalGame& game, const Profile& profile);
std::expected<LocalGame, FormFault> with_names(LocalGame game, const Form& form);

/// What a filled form asks for. Its name, server and settings are remembered for the next time.
std::expected<Activity, FormFault> submit(const Form& form, Profile& profile,
                                          const std::string& ca_file);

}  // namespace connectn::client
