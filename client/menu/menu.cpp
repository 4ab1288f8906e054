#include "client/menu/menu.hpp"

#include <algorithm>

#include "client/menu/settings_fields.hpp"
#include "client/menu/training_fields.hpp"

namespace connectn::client {
namespace {

namespace label {
constexpr std::string_view name = "Your name";
constexpr std::string_view server = "Server";
constexpr std::string_view invite = "Invite";
constexpr std::string_view purpose = "To";
constexpr std::string_view opponent = "Opponent";
constexpr std::string_view challenged = "Their name";
constexpr std::string_view notify = "Notify me";
constexpr std::string_view first = "First move";
constexpr std::string_view level = "Level";
constexpr std::string_view theme = "Theme";
constexpr std::string_view bell = "Bell";
constexpr std::string_view key = "Key";
constexpr std::string_view password = "Password";
constexpr PerSeat<std::string_view> player{"Player 1", "Player 2"};
}  // namespace label

constexpr std::string_view local_game_title = "Local game";
constexpr std::string_view create_title = "Create a game";
constexpr std::string_view usual_first = "usual";
constexpr std::string_view by_challenge = "challenge";

/// The full screen has room for more finished games than a command prints.
constexpr int games_in_menu = 50;

/// The options of the Opponent field. The computer's levels follow in order.
enum OpponentOption : std::uint8_t { a_friend, anyone, computer_level_1 };
enum PurposeOption : std::uint8_t { to_play, to_watch, to_replay };

/// The field's options are in the order of `proto::FirstMover`.
FormField first_field(std::string_view x = "you", std::string_view o = "opponent") {
  return {
      label::first, std::string(x), "The first move alternates in rematches.", {x, o, "random"}};
}

proto::FirstMover first_in(const FormReader& in) {
  return static_cast<proto::FirstMover>(in.option(label::first));
}

/// For a room on a server, the field has one more option, "usual", which lets the server choose.
FormField room_first_field() {
  FormField field = first_field();
  field.options.emplace_back(usual_first);
  field.value = usual_first;
  field.help = "Usually you, but random in a rated game without the swap rule.";
  return field;
}

std::optional<proto::FirstMover> room_first_in(const FormReader& in) {
  if (in.text(label::first) == usual_first) return std::nullopt;
  return first_in(in);
}

/// Returns nothing for an empty field, because the default name depends on who will see it.
std::optional<std::string> name_in(FormReader& in) {
  in.preferences.name.clear();
  if (in.text(label::name).empty()) return std::nullopt;
  return in.preferences.name = in.take(label::name, parse_name(in.text(label::name)));
}

FormField challenged_field(std::string name = "") {
  return {label::challenged, std::move(name), "The registered player whom you challenge."};
}

std::string challenged_in(FormReader& in) {
  const std::string_view typed = in.text(label::challenged);
  if (typed.empty()) in.refuse(label::challenged, "Type the name of the player to challenge.");
  return in.take(label::challenged, parse_name(typed));
}

proto::Server server_in(FormReader& in, const std::string& ca_file) {
  proto::Server server = in.take(label::server, proto::parse_server(in.text(label::server)));
  server.ca_file = ca_file;
  in.preferences.server = server.text();
  return server;
}

HandoverLink handover_in(FormReader& in, std::string_view field, const std::string& ca_file) {
  HandoverLink link = in.take(field, parse_handover_link(in.text(field), ""));
  link.server.ca_file = ca_file;
  in.preferences.server = link.server.text();
  return link;
}

/// These names are not remembered, because Player 1 may be a visitor and not the user.
LocalGame with_names_in(FormReader& in, LocalGame game) {
  for (const Seat seat : both_seats) {
    if (!game.lacks_name(seat)) continue;
    game.names[seat] = in.take(label::player[seat], parse_name(in.text(label::player[seat])));
  }
  return game;
}

}  // namespace

Menu::Menu(PreferenceStore& preferences, Credentials& credentials, std::string ca_file,
           std::span<const std::string_view> themes)
    : preferences_(preferences),
      credentials_(credentials),
      ca_file_(std::move(ca_file)),
      themes_(themes.begin(), themes.end()) {
  const auto add = [this](std::string_view title, std::string_view description,
                          Form (Menu::*make)() const, char letter = 0) {
    const char shortcut = letter != 0 ? letter : static_cast<char>('1' + items_.size());
    items_.push_back({title, description,
                      [this, title, make] {
                        Form form = (this->*make)();
                        form.title = title;
                        return form;
                      },
                      shortcut});
  };
  add(create_title, "Any board, any N; invite a friend", &Menu::create_form);
  add("Join a game", "Play, watch or replay by invite", &Menu::join_form);
  add("Lobby", "Open games, and games to watch", &Menu::lobby_form);
  add("Quick match", "Play whoever is waiting", &Menu::match_form);
  add("Resume", "Return to your unfinished game", &Menu::resume_form);
  add("Play the computer", "Five levels; needs no server", &Menu::computer_form);
  add(local_game_title, "Two people at this keyboard", &Menu::local_form);
  add("Over Under", "A quick guess at a number", &Menu::over_under_form);
  add("Settings", "Name, server, theme and bell", &Menu::settings_form);
  // Scripts choose an item by its number, so a new item must be added at the end.
  add("My games", "Whose turn it is, and replays", &Menu::games_form, 'g');
  add("Leaderboard", "A server's best players", &Menu::leaderboard_form, 'b');
  add("Register", "Or log in; for rated games", &Menu::register_form, 'r');
  add("Phone", "Be told when it is your turn", &Menu::phone_form, 'p');
  add("Puzzles", "Find the win, or take a lesson", &Menu::puzzle_form, 'z');
}

Form Menu::make_form(std::vector<FormField> fields,
                     const std::function<Activity(FormReader&)>& read,
                     std::vector<FormField> more_fields) const {
  return {.fields = std::move(fields),
          .on_submit = [this, read](const Form& form) -> Form::Result {
            FormReader in(form, preferences_.current());
            Activity activity = read(in);
            if (in.fault()) return std::unexpected(*in.fault());
            preferences_.remember(in.preferences);
            return activity;
          },
          .more_fields = std::move(more_fields)};
}

FormField Menu::name_field() const {
  return {label::name, preferences_.saved_name().value_or(""),
          "What the others will see. If empty, only friends see your login name."};
}

FormField Menu::server_field() const {
  return {label::server, preferences_.menu_server(),
          "host or host:port, which is encrypted; or a link."};
}

Form Menu::create_form() const {
  FormField opponent{.label = label::opponent,
                     .value = "a friend",
                     .help = "Who takes the other seat.",
                     .options = {"a friend", "anyone in the lobby", "computer 1", "computer 2",
                                 "computer 3", "computer 4", "computer 5", by_challenge},
                     .option_help = {"A friend joins with an invite.",
                                     "The game is listed in the lobby, where anyone can join."}};
  opponent.option_help.insert(opponent.option_help.end(), proto::Bounds::bot_level,
                              "The server plays: 1 is for beginners, 5 the strongest.");
  opponent.option_help.emplace_back("Only one registered player can join, and is told of it.");
  Form form = make_form(
      with_board({name_field(), server_field()}, {opponent, room_first_field()}),
      [this](FormReader& in) {
        const proto::Server server = server_in(in, ca_file_);
        const int chosen = in.option(label::opponent);
        const bool is_challenge = in.has(label::challenged);
        const bool is_computer = chosen >= computer_level_1 && !is_challenge;
        proto::request::Create create{settings_in(in, is_computer), name_in(in), chosen == anyone,
                                      room_first_in(in)};
        if (is_computer) create.bot = chosen - computer_level_1 + 1;
        if (is_challenge) create.opponent = challenged_in(in);
        return Entry{server, create};
      },
      option_fields(proto::GameKind::room));
  // A script that chooses another opponent meets no new question.
  form.follow_ups = {{label::opponent, {by_challenge}, {challenged_field()}}};
  return form;
}

Form Menu::challenge_form(const Challenge& challenge) const {
  const Settings& settings = challenge.settings;
  Form form = make_form(with_board({challenged_field(challenge.opponent)},
                                   option_fields(proto::GameKind::room, settings), settings),
                        [server = challenge.server](FormReader& in) {
                          return entry_that_sends({server, challenged_in(in), settings_in(in)});
                        });
  form.title = "Challenge";
  form.action = "send";
  return form;
}

Form Menu::public_room_form(const proto::Server& server) const {
  Form form = create_form();
  form.title = create_title;
  for (FormField& field : form.fields) {
    if (field.label == label::server) field.value = server.text();
    if (field.label == label::opponent) field.value = field.options[anyone];
  }
  return form;
}

Form Menu::join_form() const {
  return make_form(
      {{label::invite, "", "Paste what you were sent, such as example.org/K7M2QX."},
       name_field(),
       {.label = label::purpose,
        .value = "play",
        .help = "A replay steps through the room's latest game.",
        .options = {"play", "watch", "replay"},
        .option_help = {"You take the free seat.", "You follow the game without a seat.",
                        "You step through the room's latest game."}}},
      [this](FormReader& in) -> Activity {
        if (is_handover_link(in.text(label::invite)))
          return handover_in(in, label::invite, ca_file_);
        proto::Invite invite = in.take(
            label::invite, proto::parse_invite(in.text(label::invite), preferences_.menu_server()));
        invite.server.ca_file = ca_file_;
        in.preferences.name = in.text(label::name);
        if (in.option(label::purpose) == to_replay) return Replay{invite};
        in.preferences.server = invite.server.text();
        if (in.option(label::purpose) == to_watch)
          return Entry{invite.server, proto::request::Watch{invite.room}};
        return Entry{invite.server, proto::request::Join{invite.room, name_in(in)}};
      });
}

Form Menu::lobby_form() const {
  return make_form({server_field(), name_field()}, [this](FormReader& in) {
    in.preferences.name = in.text(label::name);
    return ListRooms{server_in(in, ca_file_)};
  });
}

Form Menu::match_form() const {
  return make_form(
      with_board({name_field(), server_field()}),
      [this](FormReader& in) {
        return Entry{server_in(in, ca_file_), proto::request::Match{settings_in(in), name_in(in)}};
      },
      option_fields(proto::GameKind::match));
}

Form Menu::resume_form() const {
  return make_form({}, [this](FormReader& /*in*/) {
    return Entry{{.ca_file = ca_file_}, proto::request::Resume{}};
  });
}

Form Menu::computer_form() const {
  const FormField level{label::level,
                        "2",
                        "1 is for beginners; 5 is as strong as it gets.",
                        {"1", "2", "3", "4", "5"}};
  return make_form(
      with_board({level, name_field()}, {first_field()}),
      [this](FormReader& in) {
        return LocalGame{settings_in(in),
                         first_in(in),
                         in.option(label::level) + 1,
                         {name_in(in).value_or(preferences_.name())}};
      },
      option_fields(proto::GameKind::local));
}

Form Menu::local_form() const {
  return make_form(
      with_board(names_form({}).fields, {first_field("player 1", "player 2")}),
      [](FormReader& in) { return with_names_in(in, {settings_in(in), first_in(in)}); },
      option_fields(proto::GameKind::local));
}

Form Menu::names_form(const LocalGame& game) const {
  std::vector<FormField> fields;
  if (game.lacks_name(Seat::x)) {
    // Whoever types one name and Enter expects to be asked for the other.
    fields.push_back({label::player.x,
                      preferences_.name(),
                      "The name of whoever plays X.",
                      {},
                      game.lacks_name(Seat::o)});
  }
  if (game.lacks_name(Seat::o)) {
    fields.push_back({label::player.o, "Player 2", "The name of whoever plays O."});
  }
  Form form =
      make_form(std::move(fields), [game](FormReader& in) { return with_names_in(in, game); });
  form.title = local_game_title;
  return form;
}

Form Menu::over_under_form() const {
  return make_form({}, [](FormReader& /*in*/) { return PlayOverUnder{}; });
}

Form Menu::settings_form() const {
  const Preferences& now = preferences_.current();
  const bool knows_theme = std::ranges::count(themes_, now.theme) > 0;
  Form form = make_form(
      {name_field(),
       server_field(),
       {label::theme, knows_theme ? now.theme : std::string(themes_.front()),
        "The sides differ by shape in every theme.", themes_},
       {label::bell, now.bell ? "on" : "off", "Rings when it is your turn.", {"off", "on"}}},
      [this](FormReader& in) {
        server_in(in, ca_file_);
        name_in(in);
        in.preferences.theme = in.text(label::theme);
        in.preferences.bell = in.option(label::bell) == 1;
        return OpenMenu{};
      });
  form.action = "save";
  return form;
}

Form Menu::games_form() const {
  return make_form({}, [this](FormReader& /*in*/) {
    return ListGames{.limit = games_in_menu, .ca_file = ca_file_};
  });
}

Form Menu::leaderboard_form() const {
  Form form = make_form({server_field()}, [this](FormReader& in) {
    return ShowLeaderboard{server_in(in, ca_file_)};
  });
  form.action = "show";
  return form;
}

Form Menu::register_form() const {
  const FormField key{.label = label::key,
                      .help = "Leave empty to register, or paste a key or handover link.",
                      .secret = true};
  Form form = make_form({name_field(), server_field(), key}, [this](FormReader& in) -> Activity {
    if (is_handover_link(in.text(label::key))) return handover_in(in, label::key, ca_file_);
    SignIn sign_in{server_in(in, ca_file_)};
    if (in.text(label::key).empty()) {
      sign_in.name = name_in(in).value_or("");
      if (sign_in.name.empty()) in.refuse(label::name, "Type the name that you want.");
    } else {
      sign_in.key = in.take(label::key, parse_key(in.text(label::key)));
    }
    return sign_in;
  });
  form.action = "send";
  return form;
}

Form Menu::phone_form() const {
  FormField server = server_field();
  // Only a registered player has notifications.
  if (const auto key = credentials_.keys().usual()) server.value = key->server.text();
  const FormField notify{.label = label::notify,
                         .value = "on",
                         .help = "Notifies you of challenges, turns, deadlines and results.",
                         .options = {"on", "off"}};
  Form form = make_form({notify, server}, [this](FormReader& in) {
    return SetUpPhone{server_in(in, ca_file_), in.option(label::notify) == 0};
  });
  form.action = "send";
  return form;
}

Form Menu::puzzle_form() const {
  Form form = make_form({training_field()},
                        [this](FormReader& in) { return Activity(training_in(in, ca_file_)); });
  form.follow_ups = training_follow_ups();
  form.update_follow_ups();
  return form;
}

Form Menu::password_form(const PasswordNeeded& asker, const Activity& refused) const {
  const FormField password{
      .label = label::password, .help = "Ask the server's host for the password.", .secret = true};
  Form form = make_form({password}, [this, asker, refused](FormReader& in) {
    std::string typed = in.take(label::password, parse_password(in.text(label::password)));
    if (!in.fault()) credentials_.set_password(asker, std::move(typed));
    return refused;
  });
  form.title = "This server has a password";
  form.action = "send";
  form.closes_on_submit = true;
  return form;
}

}  // namespace connectn::client
