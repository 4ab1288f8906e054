#pragma once

#include <functional>

#include "client/engines/engine_games.hpp"
#include "client/link/services.hpp"
#include "client/menu/activity.hpp"
#include "client/plain/tasks/handover_commands.hpp"
#include "client/plain/tasks/tournament_commands.hpp"
#include "client/platform/console/console.hpp"
#include "client/saved/preference_store.hpp"

namespace connectn::client {

class Parser;

/// What a command can ask the program to do. `client/app/main.cpp` has the real runner, with the
/// network, the saved files and the terminal. Each call returns the exit status.
class Runner {
 public:
  /// Work that needs no front end, such as starting a tournament. It returns the exit status.
  using Task = std::function<int(const Services&, Console&)>;

  virtual ~Runner() = default;

  virtual const PreferenceStore& preferences() const = 0;
  /// Carries out an activity on the full screen, or in plain mode where that is wanted or needed.
  virtual int show(const Activity& activity, const GlobalFlags& flags) = 0;
  /// Carries out an activity with an engine in the user's seat.
  virtual int play(const PlayWithEngine& game, const GlobalFlags& flags) = 0;
  virtual int run(const Task& task) = 0;
};

/// One command of `connectn`. Its members hold its arguments, and start with their defaults.
class Command {
 public:
  virtual ~Command() = default;

  /// Declares the arguments, and which member each one is read into.
  virtual void declare(Parser& parser) = 0;
  /// Is called once all arguments have been read and checked. Returns the exit status.
  virtual int run(Runner& runner, const GlobalFlags& flags) = 0;
};

/// Carries out an activity in lines of text, because its result should stay on the screen.
inline int print_activity(Runner& runner, const Activity& activity, GlobalFlags flags) {
  flags.plain = true;
  return runner.show(activity, flags);
}

/// Runs one of the tournament commands that ask the server once and print its answer.
inline int run_tournament_task(Runner& runner, const TournamentCommand& command) {
  return runner.run([&](const Services& services, Console& console) {
    return carry_out(services, console, command);
  });
}

/// Takes a handover in lines of text, which stay on the screen whatever is opened next.
inline TakeoverResult run_takeover(Runner& runner, const HandoverLink& link,
                                   bool may_change_player) {
  TakeoverResult result;
  const int status = runner.run([&](const Services& services, Console& console) {
    result = take_over(services, console, link, may_change_player);
    return result.status;
  });
  return status == result.status ? result : TakeoverResult{status};
}

}  // namespace connectn::client
