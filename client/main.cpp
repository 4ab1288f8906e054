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

int run_program(int argc, const char* const* argv) {
  Profile profile(state_folder() / "preferences.json");
  const auto invocation = read_command_line(argc, argv, profile.name());
  if (!invocation) return invocation.error();
  return run_activity(std::get<Activity>(invocation->command), invocation->switches, profile);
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
  } catch (const std::exception& error) {
    std::cerr << "connectn: " << error.what() << '\n';
  }
  return exit_failure;
}
