#include "client/commands/command_line.hpp"

#include <filesystem>
#include <ostream>

#include "client/commands/players/handover.hpp"
#include "client/commands/players/leaderboard.hpp"
#include "client/commands/players/login.hpp"
#include "client/commands/players/logout.hpp"
#include "client/commands/players/notify.hpp"
#include "client/commands/players/profile.hpp"
#include "client/commands/players/register.hpp"
#include "client/commands/players/reject.hpp"
#include "client/commands/players/takeover.hpp"
#include "client/commands/players/trust.hpp"
#include "client/commands/players/unblock.hpp"
#include "client/commands/players/unregister.hpp"
#include "client/commands/players/wait.hpp"
#include "client/commands/players/whoami.hpp"
#include "client/commands/playing/create.hpp"
#include "client/commands/playing/games.hpp"
#include "client/commands/playing/join.hpp"
#include "client/commands/playing/list.hpp"
#include "client/commands/playing/local.hpp"
#include "client/commands/playing/match.hpp"
#include "client/commands/playing/over_under.hpp"
#include "client/commands/playing/resume.hpp"
#include "client/commands/playing/watch.hpp"
#include "client/commands/shared/parser.hpp"
#include "client/commands/study/analyze.hpp"
#include "client/commands/study/duel.hpp"
#include "client/commands/study/puzzle.hpp"
#include "client/commands/study/replay.hpp"
#include "client/commands/study/solve.hpp"
#include "client/commands/tournament/create.hpp"
#include "client/commands/tournament/enter.hpp"
#include "client/commands/tournament/games.hpp"
#include "client/commands/tournament/remove.hpp"
#include "client/commands/tournament/rename.hpp"
#include "client/commands/tournament/standings.hpp"
#include "client/commands/tournament/start.hpp"
#include "client/commands/tournament/stop.hpp"
#include "client/commands/tournament/watch.hpp"
#include "client/commands/tournament/withdraw.hpp"
#include "client/platform/system/process.hpp"
#include "client/tui/drawing/theme.hpp"
#include "proto/messages/unicode.hpp"

namespace connectn::client {
namespace {

constexpr const char* program_description =
    "Connect Four on any board, with any N, over the network.";
constexpr const char* program_overview =
    "Without a command, a menu opens. `connectn COMMAND --help` tells more of each.\n"
    "Columns count from 1. NO_COLOR turns colours off.\n"
    "\n"
    "Examples:\n"
    "  connectn create example.org --clock 3+2\n"
    "  connectn join example.org/K7M2QX\n"
    "  connectn local --bot 3 --rows 9 --cols 11 --n 5\n"
    "  connectn puzzle --daily";

std::string read_theme(std::string_view name) {
  if (name.empty() || theme_called(name)) return std::string(name);
  throw WrongCall("The themes are red-yellow, classic and color-blind.");
}

/// The path is made absolute because it is saved with a seat, which may be resumed from any folder.
std::string read_ca_file(std::string_view path) {
  if (path.empty()) return "";
  std::error_code error;
  if (!std::filesystem::is_regular_file(path, error)) {
    throw WrongCall("There is no file " + std::string(path) + " to read certificates from.");
  }
  return std::filesystem::absolute(path);
}

/// Every command takes these, before or after its name, so that a shell alias can hold them.
void add_global_flags(Parser& parser, GlobalFlags& flags) {
  parser.flag("--plain", "Print lines of text, for screen readers and scripts", flags.plain);
  parser
      .option("--theme", "THEME", "red-yellow, classic or color-blind",
              [&flags](std::string_view name) { flags.theme = read_theme(name); })
      .repeatable();
  parser.flag("--bell", "Ring the terminal's bell when it is your turn", flags.bell);
  parser
      .option("--ca", "FILE",
              "For TLS, trust these PEM certificates, not the system's (default: $CONNECTN_CA)",
              [&flags](std::string_view path) { flags.ca_file = read_ca_file(path); })
      .by_default(environment_variable("CONNECTN_CA").value_or(""))
      .repeatable();
}

/// What `connectn` does without a command.
struct MenuCommand final : Command {
  void declare(Parser& /*parser*/) override {}
  int run(Runner& runner, const GlobalFlags& flags) override {
    return runner.show(OpenMenu{}, flags);
  }
};

/// The help lists the commands in this order.
void add_commands(Parser& parser) {
  parser.add_command<CreateCommand>("create", "Make a room, and show the line to send to a friend");
  parser.add_command<JoinCommand>("join", "Take the free seat in a room, or return to your own");
  parser.add_command<ResumeCommand>("resume", "Return to an unfinished game");
  parser.add_command<MatchCommand>("match", "Play whoever wants the same board, clock and rules");
  parser.add_command<ListCommand>("list", "Print a server's public rooms");
  parser.add_command<WatchCommand>("watch", "Watch a game");
  parser.add_command<ReplayCommand>("replay",
                                    "Step through a game, with an evaluation of each column");
  parser.add_command<GamesCommand>("games",
                                   "Print the games that you are in, and those that you finished");
  parser.add_command<WaitCommand>("wait",
                                  "Wait until you have a move or a challenge, and print each");
  parser.add_command<RejectCommand>("reject", "Turn a challenge down, or withdraw your own");
  parser.add_command<UnblockCommand>("unblock", "Let a blocked player challenge you again");
  parser.add_command<NotifyCommand>("notify",
                                    "Get notifications of challenges and turns on your phone");
  parser.add_command<RegisterCommand>(
      "register", "Register a name on a server, for rated games and other devices");
  parser.add_command<LoginCommand>("login",
                                   "Log in on this device with your key, typed or piped in");
  parser.add_command<LogoutCommand>("logout", "Forget your key for a server");
  parser.add_command<UnregisterCommand>("unregister", "Delete your player from a server, for good");
  parser.add_command<WhoamiCommand>("whoami", "Print your name and rating on each server");
  parser.add_command<HandoverCommand>(
      "handover", "Print a link that brings your player and seats to another device");
  parser.add_command<TakeoverCommand>(
      "takeover", "Receive the player and seats that another device hands over");
  parser.add_command<TrustCommand>("trust",
                                   "Accept the new server that answers at a known address");
  parser.add_command<LeaderboardCommand>("leaderboard", "Print a server's best players");
  parser.add_command<ProfileCommand>("profile", "Print a player's rating and rated games");
  parser.add_command<LocalCommand>(
      "local", "Play without a server: two at one keyboard, or against the computer");
  parser.add_command<PuzzleCommand>(
      "puzzle", "Solve puzzles, take the first lesson, or try your own mistakes again");
  parser.add_command<AnalyzeCommand>("analyze",
                                     "Evaluate each column, or say which moves decided a game");
  parser.add_command<SolveCommand>("solve", "Read positions, and print each with its exact score");
  parser.add_command<OverUnderCommand>(
      "over-under", "Guess whether a number from 1 to 10 is over, under or equal to 5");
  parser.add_command<DuelCommand>("duel",
                                  "Play two engines against each other, and say which is stronger");

  Parser& group =
      parser.add_group("tournament", "Organize, enter or watch a round robin or an arena");
  group.add_command<TournamentCreateCommand>(
      "create", "Organize a tournament, and print its link and the next commands");
  group.add_command<TournamentEnterCommand>(
      "enter", "Take part, or return to your entry; each game begins by itself");
  group.add_command<TournamentStartCommand>("start", "Start a tournament that you organized");
  group.add_command<TournamentStopCommand>(
      "stop", "End or cancel a tournament; the running games do not count");
  group.add_command<TournamentRemoveCommand>(
      "remove", "Take an entrant out of a tournament that you organized");
  group.add_command<TournamentWatchCommand>("watch", "Follow the standings and the games");
  group.add_command<TournamentStandingsCommand>("standings",
                                                "Print the standings, or the cross-table");
  group.add_command<TournamentGamesCommand>("games",
                                            "Print every game, with its moves and why it ended");
  group.add_command<TournamentRenameCommand>("rename",
                                             "Change the name of your entry, before the start");
  group.add_command<TournamentWithdrawCommand>("withdraw", "Withdraw your entry from a tournament");
}

}  // namespace

int run_command_line(int argc, const char* const* argv, Runner& runner, std::ostream& errors) {
  GlobalFlags flags;
  Parser parser(program_description, program_overview, flags);
  add_global_flags(parser, flags);
  parser.set_command(std::make_unique<MenuCommand>());
  add_commands(parser);
  try {
    Command* command = parser.parse(argc, argv);
    return command != nullptr ? command->run(runner, flags) : exit_success;
  } catch (const WrongCall& wrong) {
    errors << "connectn: " << proto::clean_text(wrong.what(), 1000) << "\nTry `"
           << parser.chosen_name() << " --help`.\n";
    return exit_wrong_call;
  }
}

}  // namespace connectn::client
