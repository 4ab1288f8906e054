#include "client/menu/menu.hpp"

#include <algorithm>
#include <optional>

#include "client/commands/arguments.hpp"
#include "client/picture/theme.hpp"
#include "proto/text.hpp"

namespace connectn::client {
namespace {

std::vector<Field> with_board(std::vector<Field> fields, std::vector<Field> after = {}) {
  fields.push_back({"rows", "Rows", "6", "The board's height."});
  fields.push_back({"cols", "Columns", "7", "The board's width."});
  fields.push_back({"n", "In a row", "4", "How many in a line win."});
  fields.push_back(
      {"clock", "Clock", "none", "Minutes each + seconds a move, such as 3+2; or none."});
  fields.insert(fields.end(), after.begin(), after.end());
  return fields;
}

std::optional<std::string> answer_to(const Form& form, std::string_view id) {
  const auto field = std::ranges::find(form.fields, id, &Field::id);
  if (field == form.fields.end()) return std::nullopt;
  return std::string(proto::trimmed(field->value));
}

std::string_view verb_for(const Form& form) {
  switch (form.choice) {
    case Choice::create: return "create";
    case Choice::join: break;
    case Choice::lobby: return "list";
    case Choice::match:
    case Choice::settings: return "match";  // Which checks a name and a server.
    case Choice::resume: return "resume";
    case Choice::computer:
    case Choice::local: return "local";
    case Choice::over_under: return "over-under";
  }
  const auto purpose = answer_to(form, "purpose");
  if (purpose == "watch") return "watch";
  return purpose == "replay" ? "replay" : "join";
}

Arguments arguments_in(const Form& form) {
  Arguments arguments{.subject = answer_to(form, "subject"),
                      .name = answer_to(form, "name"),
                      .second_name = answer_to(form, "name2"),
                      .bot = answer_to(form, "bot")};
  arguments.rows = answer_to(form, "rows").value_or(arguments.rows);
  arguments.cols = answer_to(form, "cols").value_or(arguments.cols);
  arguments.n = answer_to(form, "n").value_or(arguments.n);
  if (const auto clock = answer_to(form, "clock"); clock != "") arguments.clock = clock;
  const auto first = answer_to(form, "first");
  if (first == "opponent" || first == "player 2") arguments.first = "O";
  if (first == "random") arguments.first = "random";
  const std::string opponent = answer_to(form, "opponent").value_or("");
  arguments.is_public = opponent == public_opponent;
  if (opponent.starts_with("computer")) arguments.bot = opponent.substr(opponent.size() - 1);
  return arguments;
}

std::expected<Activity, FormFault> activity_for(const Form& form, const Arguments& arguments) {
  auto command = make_command(verb_for(form), arguments);
  if (command) return std::get<Activity>(*std::move(command));
  const auto field = std::ranges::find(form.fields, command.error().argument, &Field::id);
  const auto index = field == form.fields.end() ? 0 : field - form.fields.begin();
  return std::unexpected(FormFault{static_cast<std::size_t>(index), command.error().message});
}

void remember_answers(const Form& form, const Activity& activity, Profile& profile) {
  Preferences preferences = profile.preferences();
  preferences.name = answer_to(form, "name").value_or(preferences.name);
  preferences.theme = answer_to(form, "theme").value_or(preferences.theme);
  if (const auto bell = answer_to(form, "bell")) preferences.bell = bell == "on";
  if (const auto* list = std::get_if<ListRooms>(&activity))
    preferences.server = list->server.text();
  const auto* entry = std::get_if<Entry>(&activity);
  if (entry != nullptr && form.choice != Choice::resume) preferences.server = entry->server.text();
  profile.remember(preferences);
}

}  // namespace

Form form_for(Choice choice, const Profile& profile) {
  const Field name{"name", "Your name", profile.name(), "What the others will see."};
  const Field server{"subject", "Server", profile.menu_server(),
                     "host or host:port, with tls:// in front for TLS."};
  const Field first{
      "first", "First move", "you", "It alternates in rematches.", {"you", "opponent", "random"}};
  switch (choice) {
    case Choice::create: {
      const Field opponent{"opponent",
                           "Opponent",
                           "a friend",
                           "A friend joins with an invite.",
                           {"a friend", public_opponent, "computer 1", "computer 2", "computer 3",
                            "computer 4", "computer 5"}};
      return {choice, with_board({name, server}, {opponent, first})};
    }
    case Choice::join:
      return {choice,
              {{"subject", "Invite", "", "Paste what you were sent, such as example.org/K7M2QX."},
               name,
               {"purpose",
                "To",
                "play",
                "A replay steps through the room's latest game.",
                {"play", "watch", "replay"}}}};
    case Choice::lobby: return {choice, {server, name}};
    case Choice::match: return {choice, with_board({name, server})};
    case Choice::computer: {
      const Field level{"bot",
                        "Level",
                        "2",
                        "1 is for beginners; 5 is as strong as it gets.",
                        {"1", "2", "3", "4", "5"}};
      return {choice, with_board({level, name}, {first})};
    }
    case Choice::local:
      return {choice, with_board(form_for_names({}, profile).fields,
                                 {{"first",
                                   first.label,
                                   "player 1",
                                   first.help,
                                   {"player 1", "player 2", "random"}}})};
    case Choice::settings: {
      const Preferences& now = profile.preferences();
      const auto theme = theme_called(now.theme).value_or(Theme::red_yellow);
      return {choice,
              {name,
               server,
               {"theme",
                "Theme",
                std::string(theme_names[std::to_underlying(theme)]),
                "The sides differ by shape in every theme.",
                {theme_names.begin(), theme_names.end()}},
               {"bell",
                "Bell",
                now.bell ? "on" : "off",
                "Rings when it is your turn.",
                {"off", "on"}}}};
    }
    case Choice::resume:
    case Choice::over_under: break;
  }
  return {choice, {}};
}

Form form_for_names(const LocalGame& game, const Profile& profile) {
  Form form{Choice::local};
  if (game.names.x.empty()) {
    form.fields.push_back({"name", "Player 1", profile.name(), "The name of whoever plays X."});
  }
  if (game.names.o.empty() && !game.bot) {
    form.fields.push_back({"name2", "Player 2", "Player 2", "The name of whoever plays O."});
  }
  return form;
}

std::expected<LocalGame, FormFault> with_names(LocalGame game, const Form& form) {
  const auto named = activity_for(form, arguments_in(form));
  if (!named) return std::unexpected(named.error());
  for (const Seat seat : both_seats) {
    if (game.names[seat].empty()) game.names[seat] = std::get<LocalGame>(*named).names[seat];
  }
  return game;
}

std::expected<Activity, FormFault> submit(const Form& form, Profile& profile,
                                          const std::string& ca_file) {
  Arguments arguments = arguments_in(form);
  arguments.usual_name = profile.name();
  arguments.usual_server = profile.menu_server();
  arguments.ca_file = ca_file;
  auto activity = activity_for(form, arguments);
  if (!activity) return activity;
  // Player 1 of a local game may be a guest.
  if (form.choice != Choice::local) remember_answers(form, *activity, profile);
  if (form.choice == Choice::settings) return OpenMenu{};
  return activity;
}

}  // namespace connectn::client
