#include <fcntl.h>
#include <unistd.h>

#include <clocale>
#include <exception>
#include <iostream>

#include "client/commands/command_line.hpp"
#include "client/io/event_loop.hpp"
#include "client/io/socket_network.hpp"
#include "client/plain/plain_front_end.hpp"
#include "client/plain/standard_console.hpp"
#include "client/review/positions.hpp"
#include "client/terminal/full_screen.hpp"
#include "client/text/wording.hpp"
#include "common/overloaded.hpp"

namespace connectn::client {
namespace {

/// The real world, for as long as a command needs it.
struct World {
  explicit World(Profile& profile) : services{loop, network, seats, profile} {}

  EventLoop loop;
  SocketNetwork network{loop};
  SeatStore seats{state_folder() / "seats"};
  Services services;
};

/// A closed standard stream would be the next descriptor handed out, and a socket would be read as
/// keys or a seat's file written over with a board.
void fill_closed_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
  }
}

int run_activity(const Activity& activity, const Switches& switches, Profile& profile) {
  World world(profile);
  // A list or a verdict is something to keep on the screen, so those are always printed.
  const bool plain = switches.plain || std::holds_alternative<ListRooms>(activity) ||
                     std::holds_alternative<PlayOverUnder>(activity);
  std::optional<int> status;
  if (!plain) status = run_full_screen(world.loop, world.services, switches, activity);
  if (!status) {
    StandardConsole console(world.loop);
    status = PlainFrontEnd(world.services, console, switches).run(activity);
  }
  return world.loop.interruption().value_or(*status);
}

std::expected<proto::Record, int> fetch_record(const Replay& source, Profile& profile) {
  World world(profile);
  StandardConsole console(world.loop);
  const auto record = PlainFrontEnd(world.services, console, {}).fetch_record(source);
  if (!record) return std::unexpected(world.loop.interruption().value_or(exit_failure));
  return *record;
}

/// The loop has gone before the search begins, as that sees to Ctrl-C itself.
int run_analysis(const AnalyzeGame& command, Profile& profile) {
  const auto record = fetch_record(command.source, profile);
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
      {name_of(record->players, Seat::x), name_of(record->players, Seat::o)}};
  return analysis::analyze_game(game, command.options, analysis::standard_console());
}

int run_program(int argc, const char* const* argv) {
  Profile profile(state_folder() / "preferences.json");
  const auto invocation = read_command_line(argc, argv, profile.name());
  if (!invocation) return invocation.error();
  return std::visit(
      Overloaded{
          [&](const Activity& it) { return run_activity(it, invocation->switches, profile); },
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
  std::setlocale(LC_CTYPE, "");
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
