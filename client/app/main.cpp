#include <exception>
#include <iostream>

#include "client/app/command_line.hpp"
#include "client/engines/duel_command.hpp"
#include "client/engines/program_engine.hpp"
#include "client/menu/standard_menu.hpp"
#include "client/plain/plain_front_end.hpp"
#include "client/platform/console/standard_console.hpp"
#include "client/platform/network/socket_network.hpp"
#include "client/platform/system/event_loop.hpp"
#include "client/platform/system/process.hpp"
#include "client/platform/system/tty.hpp"
#include "client/review/positions.hpp"
#include "client/tui/drawing/theme.hpp"
#include "client/tui/terminal/full_screen.hpp"
#include "proto/messages/overloaded.hpp"
#include "proto/text/wording.hpp"

namespace connectn::client {
namespace {

/// The real loop, network and files, for as long as a command needs them.
struct RealServices {
  explicit RealServices(Profile& profile) : services{loop, network, seats, profile, credentials} {}

  EventLoop loop;
  SocketNetwork network{loop};
  SeatStore seats{state_folder() / "seats"};
  Credentials credentials{state_folder() / "keys"};
  Services services;
};

/// A list, a key or a verdict is something to keep on the screen.
bool is_printed(const Activity& activity) {
  return std::holds_alternative<ListRooms>(activity) ||
         std::holds_alternative<ListGames>(activity) ||
         std::holds_alternative<ShowLeaderboard>(activity) ||
         std::holds_alternative<SignIn>(activity) ||
         std::holds_alternative<PlayOverUnder>(activity);
}

int run_activity(const Activity& activity, const GlobalFlags& flags, RealServices& real) {
  const bool plain = flags.plain || is_printed(activity);
  StandardMenu menu(real.services.profile, real.credentials, flags.ca_file, theme_names);
  std::optional<int> status;
  if (!plain) status = run_full_screen(real.loop, real.services, menu, flags, activity);
  if (!status) {
    StandardConsole console(real.loop);
    status = PlainFrontEnd(real.services, menu, console, flags).run(activity);
  }
  return real.loop.interruption().value_or(*status);
}

int run_with_engine(const PlayWithEngine& command, const GlobalFlags& flags, Profile& profile) {
  RealServices real(profile);
  StandardConsole console(real.loop);
  // On the full screen, a program's standard error would be written over the board.
  const bool shares_screen =
      command.plays_person_here() && !flags.plain && is_terminal(StandardStream::error);
  auto engine = start_engine(real.loop, command.engine,
                             shares_screen ? EngineErrors::remarks : EngineErrors::standard_error,
                             [&](const std::string& text) { console.complain(text); });
  if (!engine) {
    console.complain("connectn: " + engine.error());
    return exit_failure;
  }
  if (!command.plays_person_here()) {
    const int status = play_unattended(real.services, console, **engine, command);
    return real.loop.interruption().value_or(status);
  }
  LocalGame game = std::get<LocalGame>(command.where);
  game.bot_seat = Seat::x;
  game.program = *std::move(engine);
  game.move_time = command.engine.move_time;
  return run_activity(game, flags, real);
}

int run_tournament_command(const TournamentCommand& command, Profile& profile) {
  RealServices real(profile);
  StandardConsole console(real.loop);
  const int status = carry_out(real.services, console, command);
  return real.loop.interruption().value_or(status);
}

int run_key_command(const KeyCommand& command, const GlobalFlags& flags, Profile& profile) {
  RealServices real(profile);
  StandardConsole console(real.loop);
  const int status = carry_out(real.services, console, command, flags.ca_file);
  return real.loop.interruption().value_or(status);
}

std::expected<proto::Record, int> record_to_analyze(const Replay& source, Profile& profile) {
  RealServices real(profile);
  StandardConsole console(real.loop);
  const auto record = fetch_record(real.services, console, source);
  if (!record) return std::unexpected(real.loop.interruption().value_or(exit_failure));
  return *record;
}

/// The loop has gone before the search begins, as that sees to Ctrl-C itself.
int run_analysis(const AnalyzeGame& command, Profile& profile) {
  const auto record = record_to_analyze(command.source, profile);
  if (!record) return record.error();
  if (!is_open_to_analysis(*record)) {
    std::cerr << "That game is still being played, and analysis is for after it."
              << (record->game > 1 ? " Choose an earlier one with --game.\n" : "\n");
    return exit_failure;
  }
  const analysis::PlayedGame game{
      record->shape,
      record->first,
      record->moves,
      {proto::name_of(record->players, Seat::x), proto::name_of(record->players, Seat::o)},
      record->details.rules,
      record->details.swapped};
  return analysis::analyze_game(game, command.options, analysis::standard_console());
}

int run_program(int argc, const char* const* argv) {
  Profile profile(state_folder() / "preferences.json");
  const auto invocation = read_command_line(argc, argv, profile);
  if (!invocation) return invocation.error();
  return std::visit(
      Overloaded{
          [&](const Activity& it) {
            RealServices real(profile);
            return run_activity(it, invocation->flags, real);
          },
          [&](const PlayWithEngine& it) { return run_with_engine(it, invocation->flags, profile); },
          [&](const TournamentCommand& it) { return run_tournament_command(it, profile); },
          [](const DuelSettings& it) { return run_duel(it, analysis::standard_console()); },
          [&](const KeyCommand& it) { return run_key_command(it, invocation->flags, profile); },
          [&](const AnalyzeGame& it) { return run_analysis(it, profile); },
          [](const AnalyzePosition& it) {
            return analysis::analyze_position(it.shape, it.position, it.options,
                                              analysis::standard_console());
          },
          [](const Solve& it) {
            return analysis::solve(it.shape, it.options, std::cin, analysis::standard_console());
          }},
      invocation->command);
}

}  // namespace
}  // namespace connectn::client

int main(int argc, char** argv) {
  using namespace connectn::client;
  fill_closed_streams();
  adopt_locale();
  try {
    const int status = run_program(argc, argv);
    if (status != exit_success || std::cout.flush()) return status;
    std::cerr << "connectn: Cannot write to standard output.\n";
  } catch (const std::bad_alloc&) {
    std::cerr << "connectn: There is not enough memory.\n";
  } catch (const std::exception& error) {
    std::cerr << "connectn: " << error.what() << '\n';
  }
  return exit_failure;
}
