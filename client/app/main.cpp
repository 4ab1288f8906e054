#include <exception>
#include <iostream>

#include "client/commands/command_line.hpp"
#include "client/engines/program_engine.hpp"
#include "client/menu/menu.hpp"
#include "client/plain/plain_front_end.hpp"
#include "client/platform/console/standard_console.hpp"
#include "client/platform/network/socket_network.hpp"
#include "client/platform/system/event_loop.hpp"
#include "client/platform/system/process.hpp"
#include "client/platform/system/tty.hpp"
#include "client/tui/drawing/theme.hpp"
#include "client/tui/terminal/full_screen.hpp"

namespace connectn::client {
namespace {

/// The real event loop, network and saved files, for as long as a command needs them.
struct RealServices {
  explicit RealServices(PreferenceStore& preferences)
      : services{loop, network, seats, preferences, credentials, local_games, puzzle_progress} {}

  /// A signal such as Ctrl-C overrides the status of the work that it interrupted.
  int exit_status(int status) const { return loop.interruption().value_or(status); }

  EventLoop loop;
  SocketNetwork network{loop};
  SeatStore seats{state_folder() / "seats"};
  Credentials credentials{state_folder() / "keys"};
  LocalGames local_games{state_folder() / "local-games"};
  PuzzleProgress puzzle_progress{state_folder() / "puzzles.json"};
  Services services;
};

int run_front_end(const Activity& activity, const GlobalFlags& flags, RealServices& real) {
  Menu menu(real.services.preferences, real.credentials, flags.ca_file, theme_names);
  std::optional<int> status;
  if (!flags.plain) status = run_full_screen(real.loop, real.services, menu, flags, activity);
  if (!status) {
    StandardConsole console(real.loop);
    status = PlainFrontEnd(real.services, menu, console, flags).run(activity);
  }
  return real.exit_status(*status);
}

class RealRunner final : public Runner {
 public:
  const PreferenceStore& preferences() const override { return preferences_; }

  int show(const Activity& activity, const GlobalFlags& flags) override {
    RealServices real(preferences_);
    return run_front_end(activity, flags, real);
  }

  int play(const PlayWithEngine& game, const GlobalFlags& flags) override {
    RealServices real(preferences_);
    StandardConsole console(real.loop);
    // On the full screen, a program's standard error would be written over the board.
    const bool shares_screen =
        game.plays_person_here() && !flags.plain && is_terminal(StandardStream::error);
    auto engine =
        start_engine(real.loop, game.engine,
                     shares_screen ? EngineErrors::warnings : EngineErrors::standard_error,
                     [&](const std::string& text) { console.complain(text); });
    if (!engine) {
      console.complain("connectn: " + engine.error());
      return exit_failure;
    }
    if (!game.plays_person_here()) {
      return real.exit_status(play_unattended(real.services, console, **engine, game));
    }
    LocalGame local = std::get<LocalGame>(game.where);
    local.bot_seat = Seat::x;
    local.program = *std::move(engine);
    local.move_time = game.engine.move_time;
    return run_front_end(local, flags, real);
  }

  int run(const Task& task) override {
    RealServices real(preferences_);
    StandardConsole console(real.loop);
    return real.exit_status(task(real.services, console));
  }

 private:
  PreferenceStore preferences_{state_folder() / "preferences.json"};
};

}  // namespace
}  // namespace connectn::client

int main(int argc, char** argv) {
  using namespace connectn::client;
  fill_closed_streams();
  adopt_locale();
  try {
    RealRunner runner;
    const int status = run_command_line(argc, argv, runner, std::cerr);
    if (status != exit_success || std::cout.flush()) return status;
    std::cerr << "connectn: Cannot write to standard output.\n";
  } catch (const std::bad_alloc&) {
    std::cerr << "connectn: There is not enough memory.\n";
  } catch (const std::exception& error) {
    std::cerr << "connectn: " << error.what() << '\n';
  }
  return exit_failure;
}
