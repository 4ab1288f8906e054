#include "client/app/command_line.hpp"

#include <CLI/CLI.hpp>
#include <filesystem>
#include <iostream>

#include "client/app/arguments.hpp"
#include "client/app/warnings.hpp"
#include "client/platform/system/process.hpp"
#include "client/saved/profile.hpp"
#include "client/tui/drawing/theme.hpp"
#include "proto/messages/unicode.hpp"

namespace connectn::client {
namespace {

constexpr const char* server_help =
    "host, host:port or [v6]:port, with tls:// in front for TLS; or an http:// or https:// link "
    "(default: $CONNECTN_SERVER, localhost)";
constexpr const char* key_server_help = "Needed only if you are registered on several";
constexpr const char* invite_help = "SERVER/CODE or a link, as the room's creator was shown it";
constexpr const char* tournament_help = "SERVER/CODE or the tournament's link";
constexpr const char* overview =
    "Without a command, a menu opens. `connectn COMMAND --help` tells more of each.\n"
    "Columns count from 1. NO_COLOR turns colours off.\n"
    "\n"
    "Examples:\n"
    "  connectn create example.org --clock 3+2\n"
    "  connectn join example.org/K7M2QX\n"
    "  connectn local --bot 3 --rows 9 --cols 11 --n 5";

/// Declares the commands and their flags. Values are kept as typed, for `make_command` to judge.
class Grammar {
 public:
  Grammar(CLI::App& app, Arguments& arguments, GlobalFlags& flags)
      : app_(app), arguments_(arguments), flags_(flags), parent_(&app), command_(&app) {}

  void declare() {
    screen().tls();
    declare_network_commands();
    declare_player_commands();
    declare_offline_commands();
    declare_duel();
    declare_tournament_commands();
  }

 private:
  void declare_network_commands() {
    command("create", "Make a room, and show the line to send to a friend");
    subject("SERVER", server_help).board().name().clock().first().bot();
    swap().opening().rated();
    option("--days", "DAYS", arguments_.days, "A slow game: 1 to 14 days for each move");
    flag("--public", arguments_.is_public, "List the room in the lobby").engine().screen().tls();

    command("join", "Take the free seat in a room, or return to your own");
    subject("INVITE", invite_help, true).name().engine().screen().tls();

    command("resume", "Return to an unfinished game");
    subject("CODE", "The room's code, or its invite (default: your latest game)").screen().tls();

    command("match", "Play whoever wants the same board, clock and rules");
    subject("SERVER", server_help).board().name().clock().swap().rated().engine().screen().tls();

    command("list", "Print a server's public rooms").subject("SERVER", server_help).formats().tls();

    command("watch", "Watch a game").subject("INVITE", invite_help, true).screen().tls();

    command("replay", "Step through a game, with what each column was worth");
    subject("INVITE", "SERVER/CODE or a link; or a position, such as 4453, 10,4,4 or -", true);
    game().board().screen().tls();
  }

  void declare_player_commands() {
    command("games", "Print the games that you are in, and those that you finished");
    subject("SERVER", "Only those on this server (default: wherever you have played)")
        .limit()
        .formats()
        .tls();

    command("register", "Take a name on a server, for rated games and other devices");
    player("The name to take").subject("SERVER", server_help).tls();

    command("login", "Be your registered player here too; the key is typed or piped in");
    subject("SERVER", server_help).tls();

    command("logout", "Forget your key for a server").subject("SERVER", key_server_help).tls();

    command("whoami", "Print your name and rating on each server")
        .subject("SERVER", key_server_help);
    flag("--key", arguments_.shows_key, "Print only your key").tls();

    command("leaderboard", "Print a server's best players")
        .subject("SERVER", server_help)
        .formats()
        .tls();

    command("profile", "Print a player's rating and rated games");
    player("A registered player").subject("SERVER", server_help).limit().formats().tls();
  }

  void declare_offline_commands() {
    command("local", "Play without a server: two at one keyboard, or against the computer");
    board().name().option("--name2", "NAME", arguments_.second_name,
                          "The name of the second player");
    clock().first().bot().swap().opening().engine().screen();

    command("analyze", "Say what each column is worth, or which moves decided a game");
    subject("POSITION", "The columns played, such as 4453, 10,4,4 or -; or an INVITE", true);
    board().game().search().tls();

    command("solve", "Read one position a line, and print each with its exact score");
    board().search();

    command("over-under", "Guess whether a number from 1 to 10 is over, under or equal to 5");
    subject("GUESS", "over, under or equal (default: ask)");
  }

  void declare_duel() {
    command("duel", "Play two engines against each other, and say which is stronger");
    option("A", "", arguments_.duelists.x, "A command such as \"python3 bot.py\", or level:1 to 5");
    option("B", "", arguments_.duelists.o, "The engine to measure it against");
    for (const char* duelist : {"A", "B"}) command_->get_option(duelist)->required();
    board().option("--games", "COUNT", arguments_.games, "How many games (default: 100)");
    move_time().option("--random-opening", "PLIES", arguments_.random_opening,
                       "Random moves at the start of each pair of games (default: 4)");
    option("--seed", "NUMBER", arguments_.seed, "Repeats the openings of an earlier duel");
    option("--jobs", "COUNT", arguments_.jobs, "How many games at once (default: 1)");
    flag("--json", arguments_.json, "Print one line of JSON, with every game's moves");
  }

  void declare_tournament_commands() {
    command("tournament", "Organize, enter or watch a round robin or an arena");
    parent_ = command_->require_subcommand(1);

    command("create", "Organize one, and print its link and the next commands");
    subject("SERVER", server_help);
    option("--format", "FORMAT", arguments_.format, "round-robin (the default) or arena");
    option("--title", "TITLE", arguments_.title, "What the standings are headed with");
    option("--games", "COUNT", arguments_.games, "For each pair of a round robin (default: 2)");
    option("--minutes", "COUNT", arguments_.minutes, "How long an arena lasts (default: 20)");
    option("--clock", "M+S", arguments_.clock, "Such as 5+0 or 20s+1 (default: 3+2)");
    option("--first-move", "SECONDS", arguments_.first_move,
           "Whoever takes longer to make a first move loses (default: 30)");
    option("--random-opening", "PLIES", arguments_.random_opening,
           "Random moves at the start of each pair of games (default: 0)");
    board().swap().rated().tls();

    command("enter", "Take part, or return to your entry; each game begins by itself");
    subject("INVITE", tournament_help, true).name().engine().screen().tls();

    command("start", "Start a tournament that you organized");
    subject("INVITE", tournament_help, true).tls();

    command("stop", "End it now; the running games do not count");
    subject("INVITE", tournament_help, true).tls();

    command("watch", "Follow the standings and the games");
    subject("INVITE", tournament_help, true).screen().tls();

    command("standings", "Print the standings");
    subject("INVITE", tournament_help, true).formats().tls();

    command("withdraw", "Take an entry out").subject("INVITE", tournament_help, true);
    option("--name", "NAME", arguments_.name, "Which one, if you have several").tls();
    parent_ = &app_;
  }

  Grammar& command(const char* name, const char* help) {
    command_ = parent_->add_subcommand(name, help);
    command_->group("Commands")->footer("")->fallthrough();
    command_->set_version_flag("--version", "connectn " CONNECTN_VERSION, "Print the version");
    return *this;
  }

  template <typename Text>
  Grammar& option(const char* name, const char* value_name, Text& target, const char* help) {
    const auto store = [&target](const std::string& text) { target = text; };
    command_->add_option_function<std::string>(name, store, help)->type_name(value_name);
    return *this;
  }

  Grammar& flag(const char* name, bool& target, const char* help) {
    command_->add_flag_callback(name, [&target] { target = true; }, help);
    return *this;
  }

  Grammar& subject(const char* name, const char* help, bool required = false) {
    option(name, "", arguments_.subject, help);
    command_->get_option(name)->required(required);
    return *this;
  }

  Grammar& player(const char* help) {
    option("NAME", "", arguments_.player, help);
    command_->get_option("NAME")->required();
    return *this;
  }

  Grammar& formats() {
    flag("--json", arguments_.json, "Print one line of JSON");
    return flag("--csv", arguments_.csv, "Print CSV, for a spreadsheet");
  }

  Grammar& limit() {
    return option("--limit", "COUNT", arguments_.limit, "How many finished games (default: 20)");
  }

  Grammar& board() {
    option("--rows", "ROWS", arguments_.rows, "The board's height (default: 6)");
    option("--cols", "COLS", arguments_.cols, "The board's width (default: 7)");
    return option("--n", "N", arguments_.n, "How many in a row win (default: 4)");
  }

  Grammar& name() {
    return option("--name", "NAME", arguments_.name,
                  "Your name (default: the one saved by the menu, then your login name, which "
                  "strangers are not shown)");
  }

  Grammar& clock() {
    return option("--clock", "M+S", arguments_.clock,
                  "Minutes each + seconds a move, such as 3+2; or seconds, such as 20s+1");
  }

  Grammar& swap() {
    return flag("--swap", arguments_.swap, "The second player may take over the first piece");
  }

  Grammar& opening() {
    return option("--from", "POSITION", arguments_.opening,
                  "Start with these columns played, such as 4453 or 10,4,4");
  }

  Grammar& rated() {
    return flag("--rated", arguments_.rated, "Play for ratings, between registered players");
  }

  Grammar& first() {
    return option(
        "--first", "SEAT", arguments_.first,
        "Who moves first: X (you), O or random (default: X, but random if rated without --swap)");
  }

  Grammar& bot() {
    return option("--bot", "LEVEL", arguments_.bot, "Play the computer, from 1 (easy) to 5");
  }

  Grammar& engine() {
    option("--engine", "COMMAND", arguments_.engine,
           "A program plays your seat, such as \"python3 bot.py\"; or level:1 to level:5");
    return move_time();
  }

  Grammar& move_time() {
    return option("--move-time", "SECONDS", arguments_.move_time,
                  "An engine's time for a move, where there is no clock (default: 2)");
  }

  Grammar& game() {
    return option("--game", "NUMBER", arguments_.game,
                  "Which of the room's games, from 1 (default: the latest)");
  }

  Grammar& search() {
    option("--hash", "MB", arguments_.hash, "Memory for the search's tables (default: 64)");
    option("--threads", "N", arguments_.threads,
           "Threads for the search (default: one a processor, up to 8)");
    option("--time", "SECONDS", arguments_.time, "The longest search of one position");
    return flag("--stats", arguments_.stats, "Print nodes and time to standard error");
  }

  Grammar& screen() {
    flag("--plain", flags_.plain, "Print lines of text, for screen readers and scripts");
    option("--theme", "THEME", flags_.theme, "red-yellow, classic or color-blind");
    return flag("--bell", flags_.bell, "Ring the terminal's bell when it is your turn");
  }

  Grammar& tls() {
    return option(
        "--ca", "FILE", flags_.ca_file,
        "For TLS, trust these PEM certificates, not the system's (default: $CONNECTN_CA)");
  }

  CLI::App& app_;
  Arguments& arguments_;
  GlobalFlags& flags_;
  /// What the next command is declared in.
  CLI::App* parent_;
  CLI::App* command_;
};

std::unexpected<int> wrong_call(const std::string& verb, std::string_view message) {
  std::cerr << "connectn: " << proto::clean_text(message, 1000) << "\nTry `connectn "
            << (verb.empty() ? "" : verb + ' ') << "--help`.\n";
  return std::unexpected(exit_wrong_call);
}

std::string chosen_verb(const CLI::App& app) {
  const auto chosen = app.get_subcommands();
  if (chosen.empty()) return "";
  const std::string rest = chosen_verb(*chosen.front());
  return chosen.front()->get_name() + (rest.empty() ? "" : ' ' + rest);
}

/// Flags may stand before the command as well as after it.
std::set<std::string> given_flags(const CLI::App& app) {
  std::set<std::string> given;
  for (const CLI::Option* option : app.parse_order()) given.insert(option->get_name());
  for (const CLI::App* command : app.get_subcommands()) given.merge(given_flags(*command));
  return given;
}

void warn(const std::vector<std::string>& warnings) {
  for (const std::string& warning : warnings) std::cerr << "connectn: " << warning << '\n';
}

}  // namespace

std::expected<Invocation, int> read_command_line(int argc, const char* const* argv,
                                                 const Profile& profile) {
  Arguments arguments{.usual_name = profile.name(),
                      .saved_name = profile.saved_name(),
                      .usual_server = server_from_environment().value_or("localhost")};
  GlobalFlags flags;
  if (const char* ca_file = std::getenv("CONNECTN_CA")) flags.ca_file = ca_file;

  CLI::App app("Connect Four on any board, with any N, over the network.", "connectn");
  app.set_version_flag("--version", "connectn " CONNECTN_VERSION, "Print the version");
  app.require_subcommand(0, 1);
  app.get_formatter()->label("SUBCOMMAND", "COMMAND");
  Grammar(app, arguments, flags).declare();
  app.footer(overview);
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& help_or_version) {
    return std::unexpected(app.exit(help_or_version));
  } catch (const CLI::ParseError& error) {
    if (argc > 1 && argv[1][0] != '-' && chosen_verb(app).empty()) {
      return wrong_call("", '"' + std::string(argv[1]) + "\" is not a command.");
    }
    if (chosen_verb(app) == "tournament") {
      return wrong_call(
          "tournament",
          "After tournament comes create, enter, start, stop, watch, standings or withdraw.");
    }
    return wrong_call(chosen_verb(app), error.what());
  }

  const std::string verb = chosen_verb(app);
  if (!flags.theme.empty() && !theme_called(flags.theme)) {
    return wrong_call(verb, "--theme: The themes are red-yellow, classic and color-blind.");
  }
  if (!flags.ca_file.empty()) {
    std::error_code error;
    if (!std::filesystem::is_regular_file(flags.ca_file, error)) {
      return wrong_call(verb, "--ca: There is no file " + flags.ca_file + '.');
    }
    // It is saved with the seat, which may be resumed from any folder.
    arguments.ca_file = flags.ca_file = std::filesystem::absolute(flags.ca_file);
  }
  warn(invisible_names(arguments));
  auto command = make_command(verb, arguments);
  if (command) {
    warn(unused_flags(*command, given_flags(app)));
    return Invocation{*std::move(command), flags};
  }
  const auto& [argument, message] = command.error();
  return wrong_call(
      verb, argument == "subject" ? message : "--" + std::string(argument) + ": " + message);
}

}  // namespace connectn::client
